/* The ways in which a user changes the maze on screen. Outside the editing mode only the ends can be
 * moved, and that does not count as unsaved work. */
#pragma once

#include "model/mw-editor.h"

typedef enum
{
  MW_STROKE_NONE,
  MW_STROKE_GROUND, /* draws walls or costs, or erases */
  MW_STROKE_SIDES,  /* builds or opens the walls between the cells of a shape */
  MW_STROKE_START,
  MW_STROKE_GOAL,
} MwStrokeKind;

/* A drag, which is one edit. */
typedef struct
{
  MwStrokeKind kind;
  MwPosition last;
  guint ground; /* that it leaves: a cost, or MW_WALL */
  gboolean paints_costs;
} MwStroke;

/* Decides by the mode, the tool and what lies at @spot. MW_STROKE_NONE leaves the drag to the view. */
MwStroke mw_stroke_begin (MwEditor *editor, MwSpot spot);

/* @spot may be outside the maze. Squares that a quick pointer skipped are drawn too. */
void mw_stroke_continue (MwStroke *stroke, MwEditor *editor, MwSpot spot);
void mw_stroke_end (MwStroke *stroke, MwEditor *editor);

/* Each is one whole edit. */
void mw_edit_flip_wall (MwEditor *editor, MwPosition at);
void mw_edit_flip_side (MwEditor *editor, MwPosition at, MwDirection side);
void mw_edit_place_start (MwEditor *editor, MwPosition at);
void mw_edit_place_goal (MwEditor *editor, MwPosition at);
void mw_edit_flip_goal (MwEditor *editor, MwPosition at);
void mw_edit_resize (MwEditor *editor, int rows, int columns);

/* Both turn to the maze that changes. */
void mw_edit_undo (MwEditor *editor);
void mw_edit_redo (MwEditor *editor);
