#include "programs/mw-program-options.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "core/mw-error.h"

MwProgramOptions
mw_program_options_copy (const MwProgramOptions *options)
{
  MwLimits limits = options->limits;

  limits.hidden = g_strdupv (limits.hidden);
  limits.libraries = g_strdupv (limits.libraries);
  return (MwProgramOptions){ limits,
                             g_strdup (options->build),
                             g_strdup (options->run),
                             g_strdup (options->maze_name),
                             g_strdupv (options->input),
                             g_strdup (options->answer_name),
                             g_strdup (options->main) };
}

void
mw_program_options_clear (MwProgramOptions *options)
{
  g_clear_pointer (&options->limits.hidden, g_strfreev);
  g_clear_pointer (&options->limits.libraries, g_strfreev);
  g_clear_pointer (&options->build, g_free);
  g_clear_pointer (&options->run, g_free);
  g_clear_pointer (&options->maze_name, g_free);
  g_clear_pointer (&options->input, g_strfreev);
  g_clear_pointer (&options->answer_name, g_free);
  g_clear_pointer (&options->main, g_free);
}

static gboolean
check_name (char **name, GError **error)
{
  if (*name == NULL)
    return TRUE;
  if (g_regex_match_simple ("^/|(^|/)\\.\\.(/|$)|(^|/)\\.?$", *name, G_REGEX_RAW, 0))
    return mw_fail (error, MW_ERROR_INVALID, _ ("“%s” is not the name of a file in the program's folder"),
                    *name);

  /* "./in.txt" must be known again when the program opens "in.txt". */
  g_autofree char *plain = g_canonicalize_filename (*name, "/");
  g_free (*name);
  *name = g_strdup (plain + 1);
  return TRUE;
}

static gboolean
check_library (char **library, gboolean is_sandboxed, GError **error)
{
  g_autofree char *real = realpath (*library, NULL);
  GStatBuf facts;

  if (real == NULL || g_stat (real, &facts) != 0 || !S_ISDIR (facts.st_mode))
    return mw_fail (error, MW_ERROR_INVALID, _ ("the library “%s” is not a folder"), *library);
  if (strchr (real, ':') != NULL)
    return mw_fail (error, MW_ERROR_INVALID,
                    _ ("the library “%s” has a colon in its path, which no search path can hold"), real);
  if (is_sandboxed && getuid () == 0 && (facts.st_mode & S_IXOTH) == 0)
    return mw_fail (error, MW_ERROR_INVALID,
                    _ ("programs are not run as root, so the library “%s” must be readable by everyone"),
                    *library);
  g_free (*library);
  *library = g_steal_pointer (&real);
  return TRUE;
}

gboolean
mw_program_options_check (MwProgramOptions *options, GError **error)
{
  g_return_val_if_fail (options != NULL, FALSE);

  for (char **library = options->limits.libraries; library != NULL && *library != NULL; library++)
    if (!check_library (library, options->limits.is_sandboxed, error))
      return FALSE;
  return check_name (&options->maze_name, error) && check_name (&options->answer_name, error);
}
