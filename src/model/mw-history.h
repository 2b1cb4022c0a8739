/* Editing the mazes of a file, with undo and redo. An edit keeps only what it changed. */
#pragma once

#include "formats/mw-loading.h"

typedef struct MwHistory MwHistory;

/* Borrows @file. */
MwHistory *mw_history_new (MwMazeFile *file);
void mw_history_free (MwHistory *history);

/* All changes to maze @index until the end make one edit. One that is only a @trial can be undone like
 * any other, but is not worth saving. An edit that changes nothing is forgotten. */
void mw_history_begin (MwHistory *history, guint index, gboolean is_trial);
void mw_history_end (MwHistory *history);
gboolean mw_history_is_open (const MwHistory *history);

/* These fail only if memory is short, and then change nothing. @ground is a cost or MW_WALL, and the same
 * throughout an edit. */
gboolean mw_history_set_ground (MwHistory *history, MwCell cell, guint ground, GError **error);

/* In a maze that has a shape, for a @side that does not lead out. */
gboolean mw_history_set_passage (MwHistory *history, MwCell cell, MwDirection side, gboolean is_open,
                                 GError **error);

/* Keeps the top left corner. New cells are wall. Must be alone in its edit. */
gboolean mw_history_resize (MwHistory *history, int rows, int columns, GError **error);

void mw_history_set_start (MwHistory *history, MwCell cell);

/* Takes the goal from @from, and puts one on @to. Either may be MW_NO_CELL. */
void mw_history_move_goal (MwHistory *history, MwCell from, MwCell to);
void mw_history_set_only_goal (MwHistory *history, MwCell cell);

/* Whether the mazes are as they were at first. */
gboolean mw_history_is_untouched (const MwHistory *history);

gboolean mw_history_can_undo (const MwHistory *history);
gboolean mw_history_can_redo (const MwHistory *history);

/* Both set *@index to the maze that has changed. */
gboolean mw_history_undo (MwHistory *history, guint *index, GError **error);
gboolean mw_history_redo (MwHistory *history, guint *index, GError **error);

/* A number that is the same just when the edits worth saving are. It is 0 before the first. */
guint mw_history_get_revision (const MwHistory *history);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwHistory, mw_history_free)
