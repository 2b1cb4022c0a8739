/* Recovering a maze from its picture: as a lattice if one fits, and else pixel by pixel. */
#pragma once

#include "core/mw-maze.h"
#include "core/mw-progress.h"
#include "pictures/mw-ink.h"
#include "pictures/mw-original.h"

typedef struct
{
  MwMaze maze; /* with the ends that colours mark, if any; it has no grid if nothing was recovered */
  MwShade shade;
  gboolean is_good;        /* it fits well enough to be called a lattice */
  gboolean is_walled;      /* or it fills the picture; else its extent is a guess */
  gboolean is_in_pieces;   /* most of its floor cannot be reached from the rest */
  gboolean is_faint;       /* its walls fade into the floor */
  gboolean may_be_swapped; /* the other shade makes a maze too */
} MwRecovery;

/* Finds the lattice that fits best, however poorly, and notes in @original how it lies. @shade may be
 * unknown. */
gboolean mw_recover_lattice (MwRecovery *recovery, MwOriginal *original, MwShade shade,
                             const MwProgress *progress, GError **error);

/* Makes a cell of each pixel. What is outside the maze is wall, and floor costs the more, the nearer it is to
 * a wall. */
gboolean mw_recover_pixels (MwRecovery *recovery, MwOriginal *original, MwShade shade,
                            const MwProgress *progress, GError **error);
