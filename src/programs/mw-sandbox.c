#include "programs/mw-sandbox.h"

#include <glib/gi18n.h>
#include <stdlib.h>

#include "io/mw-tree.h"
#include "programs/mw-scratch.h"

#define SUPERVISOR "/supervisor"

/* Ubuntu sets this to 1. */
#define APPARMOR_SETTING "/proc/sys/kernel/apparmor_restrict_unprivileged_userns"

static const char *const system_folders[] = { "/usr", "/etc",   "/opt",   "/bin", "/sbin",
                                              "/lib", "/lib32", "/lib64", NULL };

/* A whole /dev would take a quarter of the time of a short run. Shared memory counts as scratch space. */
static const char *const devices[] = { "/dev/null", "/dev/zero", "/dev/urandom" };
static const char *const device_links[][2] = {
  { "/dev/random", "urandom" }, { "/dev/fd", "/proc/self/fd" }, { "/dev/stdin", "fd/0" },
  { "/dev/stdout", "fd/1" },    { "/dev/stderr", "fd/2" },      { "/dev/shm", MW_SANDBOX_SCRATCH },
};

static gboolean
is_in_any (const char *path, const char *const *folders)
{
  for (; folders != NULL && *folders != NULL; folders++)
    if (mw_tree_holds (*folders, path))
      return TRUE;
  return FALSE;
}

gboolean
mw_sandbox_is_vacant (const char *path)
{
  g_return_val_if_fail (path != NULL, FALSE);

  static const char *const special[] = { "/proc", "/sys", "/dev", "/run", "/var", "/libx32", NULL };

  return !is_in_any (path, system_folders) && !is_in_any (path, special) && !g_str_equal (path, "/");
}

/* Left to itself, bubblewrap makes the folders that lead to @path for root's eyes only. */
static void
make_way (GStrvBuilder *words, const char *path)
{
  g_autofree char *parent = g_path_get_dirname (path);

  g_strv_builder_add_many (words, "--dir", parent, NULL);
}

static void
show_system (GStrvBuilder *words)
{
  for (const char *const *folder = system_folders; *folder != NULL; folder++)
    {
      g_autofree char *target = g_file_read_link (*folder, NULL);

      if (target != NULL)
        g_strv_builder_add_many (words, "--symlink", target, *folder, NULL);
      else
        g_strv_builder_add_many (words, "--ro-bind-try", *folder, *folder, NULL);
    }
  make_way (words, *devices);
  for (gsize i = 0; i < G_N_ELEMENTS (devices); i++)
    g_strv_builder_add_many (words, "--dev-bind", devices[i], devices[i], NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (device_links); i++)
    g_strv_builder_add_many (words, "--symlink", device_links[i][1], device_links[i][0], NULL);
  g_strv_builder_add_many (words, "--proc", "/proc", NULL);
}

/* A home such as /usr/sbin, or a program that lies in /usr/bin, must not take the compilers with it. */
static gboolean
is_needed (const char *path)
{
  return strchr (path + 1, '/') == NULL || g_str_has_suffix (path, "bin");
}

static int
compare_paths (gconstpointer a, gconstpointer b)
{
  return strcmp (*(char *const *) a, *(char *const *) b);
}

/* The real paths of the libraries and of what is to be hidden, with each folder before what it holds. */
static GPtrArray *
list_exceptions (const MwLimits *limits)
{
  GPtrArray *paths = g_ptr_array_new_with_free_func (g_free);
  /* The other students' programs wait in the temporary folder. */
  const char *const own[] = { g_get_home_dir (), g_get_tmp_dir (), NULL };
  const char *const *lists[] = { own, (const char *const *) limits->hidden,
                                 (const char *const *) limits->libraries };

  for (gsize i = 0; i < G_N_ELEMENTS (lists); i++)
    for (const char *const *path = lists[i]; path != NULL && *path != NULL; path++)
      {
        char *real = realpath (*path, NULL);

        if (real != NULL)
          g_ptr_array_add (paths, real);
      }
  g_ptr_array_sort (paths, compare_paths);
  return paths;
}

/* A library may lie in the class's folder, or the class in a library, so the innermost exception counts. */
static void
show_and_hide (GStrvBuilder *words, const MwLimits *limits)
{
  g_autoptr (GPtrArray) paths = list_exceptions (limits);
  g_autoptr (GPtrArray) covered = g_ptr_array_new ();

  for (guint i = 0; i < paths->len; i++)
    {
      const char *path = paths->pdata[i];
      const char *const *libraries = (const char *const *) limits->libraries;
      gboolean is_seen = is_in_any (path, system_folders);

      for (guint outer = 0; outer < i; outer++)
        if (mw_tree_holds (paths->pdata[outer], path))
          is_seen = libraries != NULL && g_strv_contains (libraries, paths->pdata[outer]);

      if (libraries != NULL && g_strv_contains (libraries, path))
        {
          make_way (words, path);
          g_strv_builder_add_many (words, "--ro-bind", path, path, NULL);
        }
      else if (is_seen && !g_file_test (path, G_FILE_TEST_IS_DIR))
        g_strv_builder_add_many (words, "--ro-bind", "/dev/null", path, NULL);
      else if (is_seen && !is_needed (path))
        {
          g_strv_builder_add_many (words, "--tmpfs", path, NULL);
          g_ptr_array_add (covered, (gpointer) path);
        }
    }
  for (guint i = 0; i < covered->len; i++)
    g_strv_builder_add_many (words, "--remount-ro", covered->pdata[i], NULL);
}

void
mw_sandbox_add_arguments (GStrvBuilder *words, const char *supervisor, const MwLimits *limits, guint64 size,
                          const char *const *names)
{
  g_return_if_fail (supervisor != NULL && limits != NULL);

  g_autofree char *bytes = g_strdup_printf ("%" G_GUINT64_FORMAT, size);

  g_strv_builder_add_many (words, "bwrap", "--unshare-ipc", "--unshare-pid", "--unshare-net", "--unshare-uts",
                           "--as-pid-1", "--cap-drop", "ALL", NULL);
  /* The supervisor needs these two to stop being root, and loses them by that. */
  if (getuid () == 0)
    g_strv_builder_add_many (words, "--cap-add", "CAP_SETUID", "--cap-add", "CAP_SETGID", NULL);
  show_system (words);
  g_strv_builder_add_many (words, "--perms", "01777", "--size", bytes, "--tmpfs", MW_SANDBOX_SCRATCH, NULL);
  show_and_hide (words, limits);
  for (; names != NULL && *names != NULL; names++)
    if (g_path_is_absolute (*names))
      {
        g_autofree char *target = g_build_filename (MW_SANDBOX_SCRATCH, MW_ELSEWHERE, *names, NULL);

        make_way (words, *names);
        g_strv_builder_add_many (words, "--symlink", target, *names, NULL);
      }
  g_strv_builder_add_many (words, "--ro-bind", supervisor, SUPERVISOR, "--remount-ro", "/", "--chdir", "/",
                           SUPERVISOR, NULL);
}

/* The folders of the user's own PATH that can be seen from inside, and then the usual ones. */
static GStrv
list_path (void)
{
  g_autofree char *path =
      g_strjoin (":", "", g_getenv ("PATH") != NULL ? g_getenv ("PATH") : "", "/usr/bin", "/bin", NULL);
  g_auto (GStrv) folders = g_strsplit (path, ":", -1);
  g_autoptr (GStrvBuilder) kept = g_strv_builder_new ();

  for (char **folder = folders; *folder != NULL; folder++)
    if (is_in_any (*folder, system_folders))
      g_strv_builder_add (kept, *folder);
  return g_strv_builder_end (kept);
}

GStrv
mw_sandbox_dup_environment (void)
{
  g_auto (GStrv) folders = list_path ();
  g_autofree char *path = g_strjoinv (":", folders);
  GStrv environment =
      g_strsplit ("HOME=" MW_SANDBOX_SCRATCH "/" MW_OWN_FOLDER " LANG=C.UTF-8 TERM=xterm", " ", -1);

  return g_environ_setenv (environment, "PATH", path, TRUE);
}

gboolean
mw_sandbox_has_command (const char *name)
{
  g_auto (GStrv) folders = list_path ();

  for (char **folder = folders; *folder != NULL; folder++)
    {
      g_autofree char *path = g_build_filename (*folder, name, NULL);

      if (g_file_test (path, G_FILE_TEST_IS_EXECUTABLE))
        return TRUE;
    }
  return FALSE;
}

char *
mw_sandbox_explain (const char *said)
{
  g_return_val_if_fail (said != NULL, NULL);

  g_autofree char *bubblewrap = g_find_program_in_path ("bwrap");
  g_autofree char *setting = NULL;
  gboolean is_restricted = g_file_get_contents (APPARMOR_SETTING, &setting, NULL, NULL) && *setting == '1';

  if (bubblewrap == NULL)
    return g_strdup (_ ("the sandbox cannot start: bubblewrap is not installed; install that package"));
  if (is_restricted || strstr (said, "RTM_NEWADDR") != NULL || strstr (said, "uid map") != NULL)
    return g_strdup_printf (
        _ ("the sandbox cannot start: AppArmor forbids it (%s); to allow just bubblewrap, install the "
           "package "
           "apparmor-profiles, copy its bwrap-userns-restrict from /usr/share/apparmor/extra-profiles to "
           "/etc/apparmor.d, and load it with “sudo systemctl reload apparmor”"),
        said);
  return g_strdup_printf (_ ("the sandbox cannot start: %s; the system must allow bubblewrap its namespaces"),
                          said);
}
