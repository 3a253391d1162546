name: Set up
description: Installs Node, and on Linux a display and Electron's libraries.

runs:
  using: composite
  steps:
    - uses: actions/setup-node@v4
      with:
        node-version: 22
        cache: npm
    - name: Install a display, and allow the sandbox its namespaces
      if: runner.os == 'Linux'
      shell: bash
      run: |
        sudo apt-get update
        sudo apt-get install -y xvfb openbox x11-utils libgtk-3-0t64 libnss3 libasound2t64 libgbm1 libgl1 libegl1 libgl1-mesa-dri
        sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
