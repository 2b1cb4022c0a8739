#include "programs/mw-watcher.h"

#include <fcntl.h>
#include <limits.h>
#include <linux/seccomp.h>
#include <stdint.h>
#include <sys/ioctl.h>
#include <sys/uio.h>

#include "io/mw-tree.h"
#include "programs/mw-sandbox.h"
#include "supervisor/mw-filter.h"

/* A program that uses more files than this is not looking for its maze any more. */
#define MOST_FILES 256

static void
clear_use (gpointer use)
{
  g_free (((MwFileUse *) use)->name);
}

void
mw_activity_clear (MwActivity *activity)
{
  g_return_if_fail (activity != NULL);

  g_clear_pointer (&activity->files, g_array_unref);
}

const MwFileUse *
mw_activity_find (const MwActivity *activity, const char *name)
{
  g_return_val_if_fail (activity != NULL && name != NULL, NULL);

  for (guint i = 0; activity->files != NULL && i < activity->files->len; i++)
    if (g_str_equal (g_array_index (activity->files, MwFileUse, i).name, name))
      return &g_array_index (activity->files, MwFileUse, i);
  return NULL;
}

/* Whether @name is what Python, Java, Node.js or the loader of libraries look for on their own. */
static gboolean
is_for_language (const char *name)
{
  static const char *const endings[] = { ".py", ".pyc", ".java", ".class",       ".jar",       ".so",
                                         ".js", ".mjs", ".node", "package.json", "pyvenv.cfg", ">" };
  static const char *const parts[] = { "__pycache__", "META-INF", "node_modules", "hsperfdata", ".so." };

  for (gsize i = 0; i < G_N_ELEMENTS (endings); i++)
    if (g_str_has_suffix (name, endings[i]))
      return TRUE;
  for (gsize i = 0; i < G_N_ELEMENTS (parts); i++)
    if (strstr (name, parts[i]) != NULL)
      return TRUE;
  return FALSE;
}

/* The name of the file at the absolute @path, if it is one that the program could be given; else NULL. */
static char *
name_file (const MwWatcher *watcher, const char *path)
{
  static const char *const ways_up[] = { "", "../", "../../" };

  for (char **library = watcher->limits->libraries; library != NULL && *library != NULL; library++)
    if (mw_tree_holds (*library, path) || mw_tree_holds (path, *library))
      return NULL;
  for (gsize i = 0; i < G_N_ELEMENTS (ways_up); i++)
    {
      g_autofree char *folder = g_canonicalize_filename (ways_up[i], watcher->folder);
      const char *rest = g_str_has_prefix (path, folder) ? path + strlen (folder) : NULL;

      /* The folders that lead to its own are no files, and hidden files are settings. */
      if (rest != NULL && (*rest == '\0' || strstr (rest, "/.") != NULL))
        return NULL;
      if (rest != NULL && *rest == '/')
        return g_strconcat (ways_up[i], rest + 1, NULL);
    }
  return watcher->limits->is_sandboxed && mw_sandbox_is_vacant (path) ? g_strdup (path) : NULL;
}

/* The absolute path that @call names, or NULL if that is no file's. It lies in the memory of the program. */
static char *
read_path (const struct seccomp_notif *call, const MwFileCall *kind)
{
  char path[PATH_MAX] = "";
  struct iovec here = { path, sizeof path - 1 };
  struct iovec there = { (void *) (uintptr_t) call->data.args[kind->path], sizeof path - 1 };

  if (process_vm_readv ((pid_t) call->pid, &here, 1, &there, 1, 0) <= 0 || *path == '\0'
      || g_str_has_suffix (path, "/"))
    return NULL;
  if (g_path_is_absolute (path))
    return g_canonicalize_filename (path, NULL);

  int fd = kind->folder != MW_NO_ARGUMENT ? (int) call->data.args[kind->folder] : AT_FDCWD;
  g_autofree char *link = fd == AT_FDCWD ? g_strdup_printf ("/proc/%u/cwd", call->pid)
                                         : g_strdup_printf ("/proc/%u/fd/%d", call->pid, fd);
  g_autofree char *folder = g_file_read_link (link, NULL);

  return folder != NULL && g_path_is_absolute (folder) ? g_canonicalize_filename (path, folder) : NULL;
}

static void
note_file (const MwWatcher *watcher, const struct seccomp_notif *call, const MwFileCall *kind)
{
  MwActivity *activity = watcher->activity;
  g_autofree char *path = read_path (call, kind);
  gboolean opens = kind->flags != MW_NO_ARGUMENT;
  guint64 flags = opens ? call->data.args[kind->flags] : 0;

  if (path == NULL || flags & O_DIRECTORY)
    return;
  activity->has_read_input |= opens && g_str_equal (path, "/dev/stdin");

  g_autofree char *name = name_file (watcher, path);
  if (name == NULL || is_for_language (name))
    return;
  if (mw_activity_find (activity, name) == NULL && activity->files->len < MOST_FILES)
    g_array_append_vals (activity->files, &(MwFileUse){ g_strdup (name) }, 1);

  MwFileUse *use = (MwFileUse *) mw_activity_find (activity, name);
  if (use != NULL && opens)
    {
      use->is_written |= (flags & O_ACCMODE) == O_WRONLY || flags & (O_TRUNC | O_CREAT);
      use->is_emptied |= (flags & O_TRUNC) != 0;
      use->is_read |= !use->is_written;
    }
}

void
mw_watcher_take_call (const MwWatcher *watcher)
{
  g_return_if_fail (watcher != NULL);

  MwActivity *activity = watcher->activity;
  struct seccomp_notif call = { 0 };

  if (ioctl (watcher->fd, SECCOMP_IOCTL_NOTIF_RECV, &call) != 0)
    return;
  if (activity->files == NULL)
    {
      activity->files = g_array_new (FALSE, FALSE, sizeof (MwFileUse));
      g_array_set_clear_func (activity->files, clear_use);
    }
  for (gsize i = 0; i < MW_N_FILE_CALLS; i++)
    if (call.data.nr == mw_file_calls[i].number)
      note_file (watcher, &call, &mw_file_calls[i]);
  activity->has_read_input |= call.data.nr == SYS_read;
  if (call.data.nr == SYS_read && watcher->keyboard != NULL)
    mw_keyboard_answer (watcher->keyboard);
  ioctl (watcher->fd, SECCOMP_IOCTL_NOTIF_SEND,
         &(struct seccomp_notif_resp){ call.id, .flags = SECCOMP_USER_NOTIF_FLAG_CONTINUE });
}
