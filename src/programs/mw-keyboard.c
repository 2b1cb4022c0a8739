#include "programs/mw-keyboard.h"

#include <fcntl.h>
#include <glib-unix.h>
#include <sys/ioctl.h>

enum
{
  READING,
  WRITING
};

/* Enough for a program that waits after each frame. One that takes them all wants more than Enter. */
#define MOST_ENTERS 20000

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
                            .n_enters = presses_enter ? MOST_ENTERS : 0,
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
  GString *unsent = keyboard->unsent;

  if (keyboard->n_sent == unsent->len && keyboard->n_enters > 0)
    {
      keyboard->n_enters--;
      g_string_append_c (unsent, '\n');
    }

  const char *line = unsent->str + keyboard->n_sent;
  gsize left = unsent->len - keyboard->n_sent;
  const char *end = memchr (line, '\n', left);

  if (left > 0)
    send_bytes (keyboard, end != NULL ? (gsize) (end + 1 - line) : left);
  else if (keyboard->ends[WRITING] >= 0)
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

  if (!is_empty (keyboard))
    return;
  type_line (keyboard);
  keyboard->has_run_out = keyboard->ends[WRITING] < 0;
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
