/* The languages that programs are built in, and what can be seen in their sources. */
#pragma once

#include <glib.h>

typedef enum
{
  MW_LANGUAGE_NONE,
  MW_LANGUAGE_C,
  MW_LANGUAGE_CPP,
  MW_LANGUAGE_JAVA,
  MW_LANGUAGE_PYTHON,
  MW_LANGUAGE_JAVASCRIPT,
} MwLanguage;

/* By the extension, in any letter case. A header has none. */
MwLanguage mw_language_find (const char *path);
gboolean mw_is_header (const char *path);

/* Whether its programs need no main function. */
static inline gboolean
mw_language_is_scripted (MwLanguage language)
{
  return language == MW_LANGUAGE_PYTHON || language == MW_LANGUAGE_JAVASCRIPT;
}

/* Whether some line of @text, which may be in any encoding, matches @pattern. */
gboolean mw_language_matches (const char *pattern, const char *text);

/* What the first group of @pattern matches in @text, or NULL. */
char *mw_language_extract (const char *pattern, const char *text);

/* The text of a source without its comments; empty if it cannot be read. @path may be absolute. */
char *mw_language_read_source (const char *folder, const char *path);
gboolean mw_language_has_main (const char *folder, const char *path);

/* How many arguments the source at @path seems to use: 2 if it has "argv[2]", and so on. */
int mw_language_count_arguments (const char *folder, const char *path);

/* The set of the files that the @paths of @folder include or import, by their names alone. */
GHashTable *mw_language_list_uses (const char *folder, const GPtrArray *paths);
