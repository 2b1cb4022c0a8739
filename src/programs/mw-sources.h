/* What someone has handed in: its files, and those among them that could be its main one. */
#pragma once

#include "programs/mw-project.h"

typedef struct
{
  char *path;  /* NULL where the user's commands need none */
  char *class; /* that Java is to run, or NULL */
  int rating;  /* the higher, the likelier, as far as its name and its text tell */
} MwMain;

/* The rating of a file that is called "main", or that the user has named. */
#define MW_SURE_RATING 12

typedef struct
{
  MwProject project;
  GArray *mains; /* of MwMain, the likeliest first; there is at least one */
  gboolean misses_pattern;
} MwSources;

typedef struct
{
  gboolean is_alone;   /* a single file has no use of those beside it */
  const char *pattern; /* of the name of the main file, or NULL */
  gboolean has_build;  /* the user has given that command, */
  const char *run;     /* and this one, or NULL */
} MwSourceHints;

/* Looks at the file or the folder at @path. Fails, with the remedy, if there is nothing in it to run. */
MwSources *mw_sources_new (const char *path, const MwSourceHints *hints, GError **error);
void mw_sources_free (MwSources *sources);

static inline const MwMain *
mw_sources_get_main (const MwSources *sources, guint index)
{
  return &g_array_index (sources->mains, MwMain, index);
}

/* "src/Main.java", with the class if that has another name. */
char *mw_main_dup_name (const MwMain *main);

/* Says that either could be the main one, and what settles it. Returns FALSE. */
gboolean mw_main_fail_undecided (const MwMain *one, const MwMain *other, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwSources, mw_sources_free)
