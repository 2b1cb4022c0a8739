/* Talking to the user on standard error, and opening the place where results go. */
#pragma once

#include "cli/mw-command.h"

typedef struct
{
  gint64 due; /* when the line of progress is next drawn */
  gboolean is_shown;
  gboolean catches_signals;
  _Atomic int signal; /* that has been caught, or 0 */
} MwConsole;

/* Progress that shows on a terminal, once the work has taken a while. The result borrows @console. */
MwProgress mw_console_get_progress (MwConsole *console);

/* Takes the line of progress away, before anything else is printed. */
void mw_console_clear (const MwCall *call);

/* The same, for good. */
void mw_console_hide_progress (const MwCall *call);

/* Prints one line on standard error, made safe for a terminal. */
void mw_console_say (const MwCall *call, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Warns, if @is_idle, that @option changes nothing. @reason is translated, and says when it would. */
void mw_console_warn_idle (const MwCall *call, gboolean is_idle, const char *option, const char *reason);

/* Prints @diagnostics, and raises the exit status if they have an error. */
void mw_console_report (MwCall *call, const MwDiagnostics *diagnostics, const char *name);

/* From now on, a signal that would end the program cancels its progress instead, so that it can clear up. */
void mw_console_catch_signals (MwCall *call);

/* Ends the program by such a signal, if one has come. */
void mw_console_end (const MwCall *call);

/* The stream for results, which is opened when it is first asked for. A file takes its name only if
 * the command ends without trouble, and an interrupt leaves nothing behind. */
FILE *mw_console_get_output (MwCall *call, GError **error);

/* The same, for results that come only at the end, so that progress still shows. */
FILE *mw_console_open_output (MwCall *call, GError **error);

/* The stream for the part of the results that was done when the work was stopped. That must not take the
 * place of a whole file, so it is printed. */
FILE *mw_console_get_rescue (const MwCall *call);

/* The same as mw_console_get_output(), for a maze in @format. Refuses to pour a PNG into a terminal, or text
 * into a file that is named as a picture. */
FILE *mw_console_get_maze_output (MwCall *call, const MwFormat *format, GError **error);
