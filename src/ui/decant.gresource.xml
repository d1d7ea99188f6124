<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/decant/Decant">
    <file>answer/decant-answer.ui</file>
    <file>answer/decant-solutions-bar.ui</file>
    <file>dialogs/decant-check-dialog.ui</file>
    <file>dialogs/decant-export-dialog.ui</file>
    <file>dialogs/decant-generate-dialog.ui</file>
    <file>dialogs/decant-marks-dialog.ui</file>
    <file>dialogs/decant-moves-dialog.ui</file>
    <file>dialogs/decant-solutions-dialog.ui</file>
    <file>editor/decant-editor.ui</file>
    <file>editor/decant-goal-editor.ui</file>
    <file>editor/decant-heading.ui</file>
    <file>editor/decant-jug-details.ui</file>
    <file>editor/decant-more-rules.ui</file>
    <file>editor/decant-options-editor.ui</file>
    <file>editor/decant-search-options.ui</file>
    <file>pages/decant-amounts-page.ui</file>
    <file>pages/decant-compare-page.ui</file>
    <file>pages/decant-diagram-page.ui</file>
    <file>pages/decant-overview.ui</file>
    <file>pages/decant-go-to.ui</file>
    <file>pages/decant-graph-view.ui</file>
    <file>pages/decant-order-page.ui</file>
    <file>pages/decant-quiz-bar.ui</file>
    <file>pages/decant-play-view.ui</file>
    <file>pages/decant-timeline.ui</file>
    <file>pages/decant-tree-page.ui</file>
    <file>pages/decant-tree-pair.ui</file>
    <file>shell/decant-menu.ui</file>
    <file>shell/decant-switcher.ui</file>
    <file>shell/decant-window.ui</file>
    <file>widgets/decant-row-list.ui</file>
    <file>widgets/decant-transport.ui</file>
    <file>style.css</file>
    <file>examples.jugs</file>
    <file alias="icons/scalable/actions/decant-amounts-symbolic.svg">icons/actions/decant-amounts-symbolic.svg</file>
    <file alias="icons/scalable/actions/decant-compare-symbolic.svg">icons/actions/decant-compare-symbolic.svg</file>
    <file alias="icons/scalable/actions/decant-diagram-symbolic.svg">icons/actions/decant-diagram-symbolic.svg</file>
    <file alias="icons/scalable/actions/decant-duplicates-symbolic.svg">icons/actions/decant-duplicates-symbolic.svg</file>
    <file alias="icons/scalable/actions/decant-solution-symbolic.svg">icons/actions/decant-solution-symbolic.svg</file>
    <file alias="icons/scalable/actions/decant-move-forward-symbolic.svg">icons/actions/decant-move-forward-symbolic.svg</file>
    <file alias="icons/scalable/actions/decant-move-back-symbolic.svg">icons/actions/decant-move-back-symbolic.svg</file>
    <file alias="icons/scalable/actions/decant-node-forward-symbolic.svg">icons/actions/decant-node-forward-symbolic.svg</file>
    <file alias="icons/scalable/actions/decant-node-back-symbolic.svg">icons/actions/decant-node-back-symbolic.svg</file>
    <file alias="icons/scalable/actions/decant-order-symbolic.svg">icons/actions/decant-order-symbolic.svg</file>
    <file alias="icons/scalable/actions/decant-quiz-symbolic.svg">icons/actions/decant-quiz-symbolic.svg</file>
    <file alias="icons/scalable/actions/decant-tree-symbolic.svg">icons/actions/decant-tree-symbolic.svg</file>
    <file alias="icons/scalable/apps/io.github.decant.Decant-symbolic.svg">icons/apps/io.github.decant.Decant-symbolic.svg</file>
    <file alias="icons/scalable/apps/io.github.decant.Decant.svg">icons/apps/io.github.decant.Decant.svg</file>
  </gresource>
</gresources>
