/* Running a micromouse program in one maze. */
#pragma once

#include "mice/mw-mouse-result.h"
#include "options/mw-options.h"
#include "programs/mw-program.h"

/* What is kept of a mouse besides its figures. Each includes the one before. */
typedef enum
{
  MW_KEEP_FIGURES,
  MW_KEEP_LOG,
  MW_KEEP_REPLAY,
} MwKeep;

typedef struct
{
  MwMouseOptions options;
  MwKeep keep;
  const GArray *resets; /* of guint, rising: the steps of the replay at which Reset is pressed; or NULL */
} MwMouseSetup;

/* @course is from mw_course_init(). A program that is not built has a result too. Fails only for reasons that
 * are not the mouse's. */
MwMouseResult *mw_mouse_run (const MwProgram *program, const MwMaze *course, const MwMouseSetup *setup,
                             const MwProgress *progress, GError **error);
