#include "programs/mw-shell.h"

#include <string.h>

/* Replaces {@name}, with any quotes that the user has put round it. */
static void
replace (char **code, const char *name, const char *replacement)
{
  g_autofree char *pattern = g_strdup_printf ("(['\"]?)\\{%s\\}\\1", name);
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_RAW, 0, NULL);
  g_autofree char *before = *code;

  *code = g_regex_replace_literal (regex, before, -1, 0, replacement, 0, NULL);
}

/* The shell's parameters are the main file, then the usual command, and then the maze. */
GStrv
mw_shell_make_words (const char *command, const char *main_path, GStrv usual, gboolean takes_maze)
{
  g_return_val_if_fail (command != NULL, NULL);

  guint n_usual = usual != NULL ? g_strv_length (usual) : 0;
  g_autofree char *code =
      g_strconcat (command, takes_maze && strstr (command, "{maze}") == NULL ? " {maze}" : "", NULL);
  g_autofree char *path = g_strconcat ("./", main_path, NULL);
  g_autofree char *maze = g_strdup_printf ("${%u+\"${%u}\"}", n_usual + 2, n_usual + 2);
  g_autoptr (GString) program = g_string_new (NULL);
  g_autoptr (GStrvBuilder) words = g_strv_builder_new ();

  for (guint i = 0; i < n_usual; i++)
    g_string_append_printf (program, " \"${%u}\"", i + 2);
  replace (&code, "file", "\"$1\"");
  replace (&code, "program", program->str);
  replace (&code, "maze", maze);
  g_strv_builder_add_many (words, "sh", "-c", code, "sh", path, NULL);
  if (usual != NULL)
    g_strv_builder_addv (words, (const char **) usual);
  return g_strv_builder_end (words);
}
