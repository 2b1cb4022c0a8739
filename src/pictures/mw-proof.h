/* Proving a lattice by drawing it again: cell by cell, what it says is compared with the ink that is there.
 */
#pragma once

#include "pictures/mw-outline.h"
#include "pictures/mw-recovery.h"

/* With this much of the ink explained, there is no need to look further. */
#define MW_CLEAN_FIT 0.93

/* One attempt at reading a picture. The fields are those of MwOriginal, but the angle is in radians. */
typedef struct
{
  MwRecovery recovery;
  cairo_matrix_t to_cells;
  double pitch[2];
  double angle;
  double fit;
  GArray *doubts;       /* NULL if there is no maze */
  double largest_piece; /* the share of the floor that is connected, once a good lattice has been judged */
} MwProof;

/* Makes the maze in @outline, and measures how well it fits. */
MwProof mw_proof_draw (const MwPlane *ink, const MwPlane *samples, const MwCuts *const cuts[2],
                       MwOutline outline);

/* The same, but it is good only if it also looks like a maze. */
MwProof mw_proof_judge (const MwPlane *ink, MwArea body, const MwPlane *samples, const MwCuts *const cuts[2],
                        MwOutline outline);

double mw_proof_get_doubt_share (const MwProof *attempt);
void mw_proof_clear (MwProof *attempt);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MwProof, mw_proof_clear)
