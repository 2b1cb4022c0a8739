/* The languages that programs are built in, and which file of a folder is the main one. */
#pragma once

#include <glib.h>

typedef enum
{
  MW_LANGUAGE_NONE,
  MW_LANGUAGE_C,
  MW_LANGUAGE_CPP,
  MW_LANGUAGE_JAVA,
  MW_LANGUAGE_PYTHON,
} MwLanguage;

/* By the extension, in any letter case. A header has none. */
MwLanguage mw_language_find (const char *path);
gboolean mw_is_header (const char *path);

/* The commands for a program. Either may be NULL. */
typedef struct
{
  GStrv build;
  GStrv run;
} MwCommands;

/* The main file among the @paths of @folder, borrowed; or NULL, with the reason. */
const char *mw_language_find_main (const char *folder, const GPtrArray *paths, GError **error);

/* The commands for the program in @folder, whose main file is @main_path. Other sources are part of it if
 * @takes_all, and else only if it names them. A Java file may be renamed after its class. */
MwCommands mw_language_plan (const char *folder, const GPtrArray *paths, const char *main_path,
                             gboolean takes_all, guint64 memory);
void mw_commands_clear (MwCommands *commands);
