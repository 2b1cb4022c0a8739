<?xml version="1.0" encoding="UTF-8"?>
<schemalist>
  <schema id="org.mazewalk.Mazewalk" path="/org/mazewalk/Mazewalk/">
    <key name="window-width" type="i">
      <range min="1" max="32767"/>
      <default>1100</default>
      <summary>The width of the window</summary>
    </key>
    <key name="window-height" type="i">
      <range min="1" max="32767"/>
      <default>760</default>
      <summary>The height of the window</summary>
    </key>
    <key name="window-maximized" type="b">
      <default>false</default>
      <summary>Whether the window fills the screen</summary>
    </key>
    <key name="speed" type="u">
      <default>8</default>
      <summary>Steps a second, or 0 for as fast as possible</summary>
    </key>
    <key name="side-panel" type="b">
      <default>true</default>
      <summary>Whether the side panel is shown</summary>
    </key>
    <key name="pseudocode" type="b">
      <default>true</default>
      <summary>Whether the panel with the pseudocode is shown</summary>
    </key>
    <key name="labels" type="s">
      <choices>
        <choice value="none"/>
        <choice value="distance"/>
        <choice value="ghf"/>
        <choice value="cost"/>
        <choice value="order"/>
      </choices>
      <default>"none"</default>
      <summary>The numbers that cells show</summary>
    </key>
    <key name="arrows" type="b">
      <default>false</default>
      <summary>Whether cells point to their parents</summary>
    </key>
    <key name="follow" type="b">
      <default>true</default>
      <summary>Whether a zoomed view follows the current cell</summary>
    </key>
    <key name="thin-walls" type="b">
      <default>false</default>
      <summary>Whether a maze of rooms is drawn with thin walls</summary>
    </key>
    <key name="readings" type="a(ssas)">
      <default>[]</default>
      <summary>How the user has chosen to read each file</summary>
      <description>A URI, the version of the file at that time, and options as on the command line. The latest comes first.</description>
    </key>
  </schema>
</schemalist>
