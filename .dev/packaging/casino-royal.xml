<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-casino-royal">
    <comment>Casino Royal board</comment>
    <comment xml:lang="de">Casino-Royal-Spielplan</comment>
    <comment xml:lang="nl">Casino Royal-bord</comment>
    <sub-class-of type="application/zip"/>
    <icon name="casino-royal"/>
    <glob pattern="*.casino"/>
  </mime-type>
</mime-info>
