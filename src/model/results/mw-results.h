/* The table of a class or of mice that a window has open: its assignment, its latest sheet, and the cell that
 * the user is at. Its signals:
 *
 *   "reshaped"  the rows or the columns are others, or there is no sheet any more; "changed" follows
 *   "changed"   anything has: runs, a verdict, the cursor, or whether it is at work
 *   "failed"    gives the message of something that could not be done */
#pragma once

#include "model/mw-object.h"
#include "model/results/mw-sheet.h"

/* Its property is "no-sandbox", which no assignment can hold. */
#define MW_TYPE_RESULTS (mw_results_get_type ())
G_DECLARE_FINAL_TYPE (MwResults, mw_results, MW, RESULTS, GObject)

/* Opens the assignment at @path, which need not exist yet. @class is the folder of the submissions, or NULL
 * to leave that to the assignment. Both are absolute. */
void mw_results_open (MwResults *self, const char *path, const char *class, gboolean is_for_mice);
void mw_results_close (MwResults *self);

/* NULL while none is open. */
const char *mw_results_get_path (MwResults *self);
gboolean mw_results_is_for_mice (MwResults *self);

/* NULL until there is one, and if there can be none. The trouble then says why. */
MwSheet *mw_results_get_sheet (MwResults *self);
const char *mw_results_get_trouble (MwResults *self);

/* Whether a newer sheet is being made; and whether that is so, or programs are running. */
gboolean mw_results_is_reading (MwResults *self);
gboolean mw_results_is_busy (MwResults *self);

/* What another thread needs to make a sheet of its own. */
const MwSheetKind *mw_results_get_kind (MwResults *self);
MwTyped *mw_results_dup_typed (MwResults *self);

typedef enum
{
  MW_RERUN_CHANGED,
  MW_RERUN_CHANGED_OR_ALL, /* all, if nothing has changed */
  MW_RERUN_PROGRAM,        /* also the program at the cursor */
} MwRerun;

/* Reads all the files anew, and makes the runs that are missing. */
void mw_results_refresh (MwResults *self, MwRerun rerun);
void mw_results_stop (MwResults *self);

/* It stays with its student and its maze from one sheet to the next. */
MwPosition mw_results_get_cursor (MwResults *self);
void mw_results_set_cursor (MwResults *self, MwPosition at);

/* Lends the assignment as it is on disk now, to be changed. Returns NULL if none is open, or after "failed"
 * if it cannot be read. */
MwAssignment *mw_results_begin_edit (MwResults *self);

/* Each ends an edit. The first is for one that changes the table, or that has failed with @error. The second
 * is for one that the sheet has been given too, and saves it a moment later, since more may be typed. */
void mw_results_apply_edit (MwResults *self, const GError *error);
void mw_results_note_edit (MwResults *self);

/* Writes what is not on disk yet. If that fails, it is kept for the next try. */
gboolean mw_results_save (MwResults *self, GError **error);
