/* The standard input of a program, as someone at a keyboard would give it: a line when it is asked for.
 *
 * Lines that wait in a pipe all go to the first reader that fills its buffer, and a second Scanner or
 * BufferedReader then gets none. */
#pragma once

#include <glib.h>

typedef struct
{
  int ends[2];     /* of the pipe. While we hold the reading end too, writing cannot raise SIGPIPE */
  GString *unsent; /* anyone may add to it */
  gsize n_sent;    /* of those bytes */
  guint n_enters;  /* how often Enter is pressed when all has been typed, before the input ends */
  gint64 empty_since;
  gboolean has_run_out; /* the program has read on to the end of the input */
} MwKeyboard;

MwKeyboard *mw_keyboard_new (GBytes *text, gboolean presses_enter, GError **error);
void mw_keyboard_free (MwKeyboard *keyboard);

/* Says that the program is about to read. If nothing waits for it, the next line is typed. */
void mw_keyboard_answer (MwKeyboard *keyboard);

/* To be called often. Some programs, as in Node.js, do not read until there is something to be read, so the
 * next line also comes after a pause. */
void mw_keyboard_tick (MwKeyboard *keyboard);

/* For a conversation: sends all that is unsent, as far as there is room, and keeps the input open. */
void mw_keyboard_flush (MwKeyboard *keyboard);
