#include "programs/mw-sandbox.h"

#include <stdlib.h>

/* Where a program finds its own folder, which is also the only place for its temporary files. */
#define OWN_FOLDER "/tmp"

static const char *const system_folders[] = { "/usr",  "/etc", "/opt",   "/bin",
                                              "/sbin", "/lib", "/lib32", "/lib64" };

static const char *const devices[][2] = { { "/dev/random", "urandom" },
                                          { "/dev/fd", "/proc/self/fd" },
                                          { "/dev/stdin", "fd/0" },
                                          { "/dev/stdout", "fd/1" },
                                          { "/dev/stderr", "fd/2" } };

static gboolean
is_in_system (const char *path)
{
  for (gsize i = 0; i < G_N_ELEMENTS (system_folders); i++)
    if (g_str_has_prefix (path, system_folders[i]) && strchr ("/", path[strlen (system_folders[i])]) != NULL)
      return TRUE;
  return FALSE;
}

static void
hide (GStrvBuilder *words, const char *folder)
{
  g_autofree char *real = folder != NULL ? realpath (folder, NULL) : NULL;

  /* A home such as /usr/sbin, or a program that lies in /usr/bin, must not take the compilers with it. */
  if (real != NULL && is_in_system (real) && strchr (real + 1, '/') != NULL
      && !g_str_has_suffix (real, "bin"))
    g_strv_builder_add_many (words, "--tmpfs", real, NULL);
}

void
mw_sandbox_add_arguments (GStrvBuilder *words, const char *folder, const char *hidden)
{
  g_strv_builder_add_many (words, "bwrap", "--unshare-all", "--die-with-parent", "--cap-drop", "ALL", NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (system_folders); i++)
    {
      g_autofree char *target = g_file_read_link (system_folders[i], NULL);

      if (target != NULL)
        g_strv_builder_add_many (words, "--symlink", target, system_folders[i], NULL);
      else
        g_strv_builder_add_many (words, "--ro-bind-try", system_folders[i], system_folders[i], NULL);
    }
  hide (words, g_get_home_dir ());
  hide (words, hidden);
  /* A whole /dev would take a quarter of the time, and be a place to fill with files. */
  g_strv_builder_add_many (words, "--dev-bind", "/dev/null", "/dev/null", "--dev-bind", "/dev/urandom",
                           "/dev/urandom", NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (devices); i++)
    g_strv_builder_add_many (words, "--symlink", devices[i][1], devices[i][0], NULL);
  g_strv_builder_add_many (words, "--proc", "/proc", "--bind", folder, OWN_FOLDER, "--remount-ro", "/",
                           "--chdir", OWN_FOLDER, "--", NULL);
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
    if (is_in_system (*folder))
      g_strv_builder_add (kept, *folder);
  return g_strv_builder_end (kept);
}

GStrv
mw_sandbox_dup_environment (void)
{
  g_auto (GStrv) folders = list_path ();
  g_autofree char *path = g_strjoinv (":", folders);
  GStrv environment = g_strsplit ("HOME=" OWN_FOLDER " LANG=C.UTF-8", " ", -1);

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
