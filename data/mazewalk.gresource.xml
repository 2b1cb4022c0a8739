<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/mazewalk/Mazewalk">
    <file alias="gtk/menus.ui">ui/menus.ui</file>
    <file>ui/mw-algorithm-panel.ui</file>
    <file>ui/mw-answer-dialog.ui</file>
    <file>ui/mw-answer-panel.ui</file>
    <file>ui/mw-caption.ui</file>
    <file>ui/mw-compared-solver.ui</file>
    <file>ui/mw-comparison.ui</file>
    <file>ui/mw-edit-bar.ui</file>
    <file>ui/mw-entry-list.ui</file>
    <file>ui/mw-fault-list.ui</file>
    <file>ui/mw-help-window.ui</file>
    <file>ui/mw-info-bar.ui</file>
    <file>ui/mw-job-bar.ui</file>
    <file>ui/mw-lane.ui</file>
    <file>ui/mw-legend-panel.ui</file>
    <file>ui/mw-list-dialog.ui</file>
    <file>ui/mw-new-dialog.ui</file>
    <file>ui/mw-print-form.ui</file>
    <file>ui/mw-prompt.ui</file>
    <file>ui/mw-pseudocode.ui</file>
    <file>ui/mw-puzzle-bar.ui</file>
    <file>ui/mw-reading-dialog.ui</file>
    <file>ui/mw-results-table.ui</file>
    <file>ui/mw-results-view.ui</file>
    <file>ui/mw-run-bar.ui</file>
    <file>ui/mw-run-list.ui</file>
    <file>ui/mw-sample.ui</file>
    <file>ui/mw-solver-options.ui</file>
    <file>ui/mw-source-dialog.ui</file>
    <file>ui/mw-stage.ui</file>
    <file>ui/mw-start-page.ui</file>
    <file>ui/mw-status-bar.ui</file>
    <file>ui/mw-toolbar.ui</file>
    <file>ui/mw-transport.ui</file>
    <file>ui/mw-window.ui</file>
    <file alias="style.css">ui/style.css</file>
    <file>mazes/indata2</file>
    <file>mazes/island.txt</file>
    <file>mazes/lesson.txt</file>
    <file>mazes/marsh.txt</file>
    <file>mazes/maze12.txt</file>
    <file>mazes/maze5.txt</file>
    <file>mazes/maze5x7.txt</file>
    <file>mazes/micromouse.txt</file>
    <file>mazes/pixels.png</file>
    <file>mazes/rooms.map</file>
    <file>mazes/round.json</file>
    <file>mazes/hexagons.json</file>
  </gresource>
  <gresource prefix="/org/mazewalk/Mazewalk/icons/scalable/actions">
    <file alias="mw-back-symbolic.svg">icons/mw-back-symbolic.svg</file>
    <file alias="mw-end-symbolic.svg">icons/mw-end-symbolic.svg</file>
    <file alias="mw-forward-symbolic.svg">icons/mw-forward-symbolic.svg</file>
    <file alias="mw-numbers-symbolic.svg">icons/mw-numbers-symbolic.svg</file>
    <file alias="mw-pause-symbolic.svg">icons/mw-pause-symbolic.svg</file>
    <file alias="mw-play-symbolic.svg">icons/mw-play-symbolic.svg</file>
    <file alias="mw-start-symbolic.svg">icons/mw-start-symbolic.svg</file>
  </gresource>
  <gresource prefix="/org/mazewalk/Mazewalk/icons/scalable/apps">
    <file alias="org.mazewalk.Mazewalk.svg">icons/org.mazewalk.Mazewalk.svg</file>
  </gresource>
</gresources>
