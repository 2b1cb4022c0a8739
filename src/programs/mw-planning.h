/* What a plan to build and run a program is, and what the planners of the languages share. */
#pragma once

#include "programs/mw-limits.h"
#include "programs/mw-sources.h"

/* We do not know how its author built it, so there may be several ways to try, until one works. */
typedef struct
{
  GStrv words;
  gboolean is_long_shot; /* its errors say nothing about the program */
} MwBuild;

typedef struct
{
  GArray *builds; /* of MwBuild; there are none for a file that runs as it is */
  GStrv run;
  GStrv settings;         /* of the environment, for both */
  guint64 runtime_memory; /* that the language's own machinery takes, beside the program's */
} MwPlan;

/* A plan in the making. */
typedef struct
{
  const MwSources *sources;
  const MwMain *main;
  const MwLimits *limits;
  MwPlan *plan;
  GStrvBuilder *run;
  GStrvBuilder *settings;
} MwPlanning;

/* Adds @path as a word. With "./" before it, no name can be taken for an option. */
void mw_planning_add_path (GStrvBuilder *words, const char *path);

/* Ends @words, and adds them as a way to build, unless that is there already. */
void mw_planning_add_build (const MwPlanning *planning, GStrvBuilder *words, gboolean is_long_shot);

/* Sets the search path @variable to @first, which may be NULL, and then the libraries. */
void mw_planning_set_path (const MwPlanning *planning, const char *variable, const char *first);

/* The absolute paths of the files at the top of the libraries. */
GPtrArray *mw_planning_list_libraries (const MwPlanning *planning);
