/* The ways in which a user changes the maze on screen. Outside the editing mode only the ends can be
 * moved, and that does not count as unsaved work. */
#pragma once

#include "model/mw-workspace.h"

typedef enum
{
  MW_STROKE_NONE,
  MW_STROKE_DRAW,
  MW_STROKE_ERASE,
  MW_STROKE_START,
  MW_STROKE_GOAL,
} MwStrokeKind;

/* A drag, which is one edit. */
typedef struct
{
  MwStrokeKind kind;
  MwPosition last;
} MwStroke;

/* Decides by the mode, the tool and what lies at @at. MW_STROKE_NONE leaves the drag to the view. */
MwStroke mw_stroke_begin (MwWorkspace *workspace, MwPosition at);

/* @at may be outside the maze. Cells that a quick pointer skipped are drawn too. */
void mw_stroke_continue (MwStroke *stroke, MwWorkspace *workspace, MwPosition at);
void mw_stroke_end (MwStroke *stroke, MwWorkspace *workspace);

/* Each is one whole edit. */
void mw_edit_flip_wall (MwWorkspace *workspace, MwPosition at);
void mw_edit_place_start (MwWorkspace *workspace, MwPosition at);
void mw_edit_place_goal (MwWorkspace *workspace, MwPosition at);
void mw_edit_flip_goal (MwWorkspace *workspace, MwPosition at);
void mw_edit_resize (MwWorkspace *workspace, int rows, int columns);

/* Both turn to the maze that changes. */
void mw_edit_undo (MwWorkspace *workspace);
void mw_edit_redo (MwWorkspace *workspace);
