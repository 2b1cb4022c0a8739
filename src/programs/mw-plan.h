/* The commands that build and run a program, in each language. */
#pragma once

#include "programs/mw-language.h"

/* Either may be NULL. */
typedef struct
{
  GStrv build;
  GStrv run;
} MwPlan;

/* A Java file that was named after its student must be named after its public class again. Returns the path
 * that the main file then has. */
char *mw_plan_rename_main (const char *folder, const char *main_path);

/* For the program in @folder, whose main file is @main_path. Other sources are part of it if @takes_all, and
 * else only if it names them. */
MwPlan mw_plan_new (const char *folder, const GPtrArray *paths, const char *main_path, gboolean takes_all,
                    guint64 memory);
void mw_plan_clear (MwPlan *plan);
