<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>{{id}}</id>
  <name>Codebreaker Cabinet</name>
  <summary>Crack the code on two 8-bit machines</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <developer_name>The Codebreaker Cabinet authors</developer_name>
  <description>
    <p>
      Find a hidden code from the marks that each guess earns. Two home-computer games of code
      breaking stand in one cabinet, behind a glowing picture tube: one is played by keyboard and
      one by joystick. The game works offline, with a keyboard, a gamepad, a mouse or a screen reader.
    </p>
  </description>
  <launchable type="desktop-id">codebreaker-cabinet.desktop</launchable>
  <provides>
    <binary>codebreaker-cabinet</binary>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="{{version}}" date="{{date}}"/>
  </releases>
</component>
