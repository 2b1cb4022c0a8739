#include "programs/mw-keyboard.h"

#include <fcntl.h>
#include <glib-unix.h>
#include <sys/ioctl.h>

enum
{
  READING,
  WRITING
};

/* A program that waits after each frame may show the same one a few times, as it turns on the spot. */
#define MOST_REPEATS 12

#define PAUSE (G_USEC_PER_SEC / 4)

/* A partner that leaves this many bytes unread is not listening. */
#define MAX_UNREAD (1 << 20)

MwKeyboard *
mw_keyboard_new (GBytes *text, gboolean presses_enter, GError **error)
{
  int ends[2];

  if (!g_unix_open_pipe (ends, FD_CLOEXEC, error))
    return NULL;

  MwKeyboard *keyboard = g_new (MwKeyboard, 1);
  *keyboard = (MwKeyboard){ { ends[READING], ends[WRITING] },
                            g_string_new (NULL),
                            .presses_enter = presses_enter,
                            .empty_since = g_get_monotonic_time () };
  if (text != NULL)
    g_string_append_len (keyboard->unsent, g_bytes_get_data (text, NULL), (gssize) g_bytes_get_size (text));
  g_unix_set_fd_nonblocking (ends[WRITING], TRUE, NULL);
  return keyboard;
}

void
mw_keyboard_free (MwKeyboard *keyboard)
{
  g_return_if_fail (keyboard != NULL);

  close (keyboard->ends[READING]);
  if (keyboard->ends[WRITING] >= 0)
    close (keyboard->ends[WRITING]);
  g_string_free (keyboard->unsent, TRUE);
  g_free (keyboard);
}

static gboolean
is_empty (const MwKeyboard *keyboard)
{
  int waiting = 0;

  return ioctl (keyboard->ends[READING], FIONREAD, &waiting) == 0 && waiting == 0;
}

static void
send_bytes (MwKeyboard *keyboard, gsize count)
{
  gssize written = write (keyboard->ends[WRITING], keyboard->unsent->str + keyboard->n_sent, count);

  keyboard->n_sent += MAX (written, 0);
}

static void
type_line (MwKeyboard *keyboard)
{
  const GString *unsent = keyboard->unsent;
  const char *line = unsent->str + keyboard->n_sent;
  gsize left = unsent->len - keyboard->n_sent;
  const char *end = memchr (line, '\n', left);

  if (left > 0)
    send_bytes (keyboard, end != NULL ? (gsize) (end + 1 - line) : left);
  else if (!keyboard->presses_enter && keyboard->ends[WRITING] >= 0)
    {
      close (keyboard->ends[WRITING]);
      keyboard->ends[WRITING] = -1;
    }
  keyboard->empty_since = g_get_monotonic_time ();
}

void
mw_keyboard_answer (MwKeyboard *keyboard)
{
  g_return_if_fail (keyboard != NULL);

  gboolean is_all_typed = keyboard->n_sent == keyboard->unsent->len;
  guint news = g_str_hash (keyboard->screen->str + keyboard->n_seen);

  if (!is_empty (keyboard))
    return;
  keyboard->was_prompted |= keyboard->n_sent == 0 && keyboard->screen->len > 0;
  keyboard->has_run_out |= is_all_typed;
  keyboard->n_repeats = is_all_typed && news == keyboard->news ? keyboard->n_repeats + 1 : 0;
  keyboard->news = news;
  keyboard->n_seen = keyboard->screen->len;
  if (is_all_typed && keyboard->presses_enter)
    g_string_append_c (keyboard->unsent, '\n');
  type_line (keyboard);
}

gboolean
mw_keyboard_is_stuck (const MwKeyboard *keyboard)
{
  g_return_val_if_fail (keyboard != NULL, FALSE);

  return keyboard->presses_enter && keyboard->n_repeats > MOST_REPEATS;
}

void
mw_keyboard_tick (MwKeyboard *keyboard)
{
  g_return_if_fail (keyboard != NULL);

  if (!is_empty (keyboard))
    keyboard->empty_since = g_get_monotonic_time ();
  else if (g_get_monotonic_time () - keyboard->empty_since > PAUSE)
    type_line (keyboard);
}

void
mw_keyboard_flush (MwKeyboard *keyboard)
{
  g_return_if_fail (keyboard != NULL);

  GString *unsent = keyboard->unsent;

  if (unsent->len > 0)
    send_bytes (keyboard, unsent->len);
  g_string_erase (unsent, 0, unsent->len > MAX_UNREAD ? -1 : (gssize) keyboard->n_sent);
  keyboard->n_sent = 0;
}
