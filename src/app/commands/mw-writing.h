/* What the commands that write something share. */
#pragma once

#include "app/commands/mw-command.h"
#include "app/dialogs/mw-print-form.h"

typedef void (*MwExportDone) (MwWindow *self, MwExport *export, const GError *error);

/* Returns an export of all the mazes of the document on screen, with the first solver, to @target. */
MwExport *mw_window_new_export (MwWindow *self, MwExportKind kind, GFile *target);

/* Returns the export of a picture, which has no target yet. @title may be NULL. */
MwExport *mw_window_new_picture (MwWindow *self, MwImageType type, MwShow show, const char *title);

/* Runs @export in the background, and takes it over. */
void mw_window_run_export (MwWindow *self, MwExport *export, MwExportDone done);

/* The usual MwExportDone: it says that the file has been written, or why not. */
void mw_window_report_export (MwWindow *self, MwExport *export, const GError *error);

gboolean mw_window_is_saving (MwWindow *self);

/* Asks for the name of a file. It suggests that of the document, with @ending. */
void mw_window_choose_target (MwWindow *self, MwChooser chooser, const char *ending);

/* Returns a dialog that explains @error, and keeps @export for a reply that tries it again. */
AdwMessageDialog *mw_window_offer_again (MwWindow *self, const char *title, const char *heading,
                                         MwExport *export, const GError *error);
MwExport *mw_dialog_dup_export (AdwMessageDialog *dialog);
