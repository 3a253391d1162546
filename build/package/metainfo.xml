<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>{{id}}</id>
  <name>Codebreaker Cabinet</name>
  {{summaries}}
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <developer_name>The Codebreaker Cabinet authors</developer_name>
  <description>
    {{descriptions}}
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
