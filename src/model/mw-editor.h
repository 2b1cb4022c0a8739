/* The document on screen: which of its mazes is shown, and whether that is being edited. Its signals:
 *
 *   "opened"    another document is on screen
 *   "reloaded"  the same one has been read again
 *   "paged"     another maze of it is shown
 *   "editing"   the maze is about to change; whoever lets go of its grid now spares a copy of it
 *   "edited"    the maze, its ends or its rule have changed
 *   "changed"   follows each of those but "editing", and any change of the name, the mode or the tool
 *   "failed"    gives the message of a change that could not be made */
#pragma once

#include "model/mw-document.h"
#include "model/mw-object.h"

/* What the pointer does in the editing mode. */
typedef enum
{
  MW_TOOL_WALL,
  MW_TOOL_COST,
  MW_TOOL_START,
  MW_TOOL_GOAL,
  MW_N_TOOLS
} MwTool;

/* Its properties are "is-editing", "tool" and "brush": the cost that MW_TOOL_COST paints. */
#define MW_TYPE_EDITOR (mw_editor_get_type ())
G_DECLARE_FINAL_TYPE (MwEditor, mw_editor, MW, EDITOR, GObject)

/* NULL until the first is opened. */
MwDocument *mw_editor_get_document (MwEditor *self);
/* Of the maze on screen. */
guint mw_editor_get_index (MwEditor *self);
/* A number that changes whenever any maze of the document does. */
guint mw_editor_get_edition (MwEditor *self);
gboolean mw_editor_is_editing (MwEditor *self);
MwTool mw_editor_get_tool (MwEditor *self);
guint mw_editor_get_brush (MwEditor *self);

/* Shows a loaded document, which may be the one on screen, @read_again. */
void mw_editor_open (MwEditor *self, MwDocument *document, gboolean read_again);

/* All that follows needs a document. */
const MwMaze *mw_editor_get_maze (MwEditor *self);
void mw_editor_show_maze (MwEditor *self, guint index);
void mw_editor_set_rule (MwEditor *self, MwRule rule);

/* They bracket each change that is made through the document's history. It was one to the maze @index, which
 * is then shown. */
void mw_editor_begin_change (MwEditor *self);
void mw_editor_end_change (MwEditor *self, guint index, const GError *error);
/* For a change that was made to the document itself, such as a save. */
void mw_editor_changed (MwEditor *self);
