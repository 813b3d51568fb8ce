<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <!-- No glob: Java's web archives are called .war too, and a name that matches is trusted over the contents. -->
  <mime-type type="application/x-war-card-game">
    <comment>War saved game</comment>
    <icon name="war"/>
    <magic priority="80">
      <match type="string" offset="0" value="\x89WARSAVE"/>
    </magic>
  </mime-type>
</mime-info>
