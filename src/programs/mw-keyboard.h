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
  gint64 empty_since;

  gboolean presses_enter; /* when all has been typed, in place of ending the input */
  const GString *screen;  /* what the program has printed; set by the caller */
  gsize n_seen;           /* of those bytes, at the last question */
  guint news;             /* a hash of what it had printed since the question before */
  guint n_repeats;        /* of those news */

  gboolean was_prompted; /* it printed something before it first asked */
  gboolean has_run_out;  /* it has asked for more than the text */
} MwKeyboard;

MwKeyboard *mw_keyboard_new (GBytes *text, gboolean presses_enter, GError **error);
void mw_keyboard_free (MwKeyboard *keyboard);

/* Says that the program is about to read. If nothing waits for it, the next line is typed. */
void mw_keyboard_answer (MwKeyboard *keyboard);

/* Whether to press Enter leads nowhere: the program shows the same each time, or nothing, and asks again. */
gboolean mw_keyboard_is_stuck (const MwKeyboard *keyboard);

/* To be called often. Some programs, as in Node.js, do not read until there is something to be read, so the
 * next line also comes after a pause. */
void mw_keyboard_tick (MwKeyboard *keyboard);

/* For a conversation: sends all that is unsent, as far as there is room, and keeps the input open. */
void mw_keyboard_flush (MwKeyboard *keyboard);
