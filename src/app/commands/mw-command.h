/* What the window can be told to do. Each file of commands has a table of those that it carries out. */
#pragma once

#include "app/dialogs/mw-dialog.h"
#include "app/mw-compatibility.h"
#include "app/mw-window-private.h"

/* A command is enabled when all that it needs is there. */
typedef enum
{
  MW_NEEDS_MAZE = 1 << 0,
  MW_NEEDS_FILE = 1 << 1,
  MW_NEEDS_ENDS = 1 << 2,
  MW_NEEDS_SOLVER = 1 << 3, /* one that applies, and nothing that plays in its place */
  MW_NEEDS_STEPS = 1 << 4,
  MW_NEEDS_PAST = 1 << 5,
  MW_NEEDS_FUTURE = 1 << 6,
  MW_NEEDS_PREVIOUS = 1 << 7,
  MW_NEEDS_NEXT = 1 << 8,
  MW_NEEDS_UNDO = 1 << 9,
  MW_NEEDS_REDO = 1 << 10,
  MW_NEEDS_EDITING = 1 << 11,
  MW_NEEDS_ROOMS = 1 << 12,
  MW_NEEDS_UNSAVED = 1 << 13,
  MW_NEEDS_ANSWER = 1 << 14,
  MW_NEEDS_ZOOM = 1 << 15,
  MW_NEEDS_ONE_LANE = 1 << 16,
  MW_NEEDS_GENERATOR = 1 << 17,
  MW_NEEDS_ORIGINAL = 1 << 18,
  MW_NEEDS_LINES = 1 << 19,
  MW_NEEDS_MOUSE = 1 << 20,
  MW_NEEDS_RESULTS = 1 << 21, /* are open, */
  MW_NEEDS_CLASS = 1 << 22,
  MW_NEEDS_MICE = 1 << 23,
  MW_NEEDS_SHEET = 1 << 24,     /* have been read, */
  MW_NEEDS_TABLE = 1 << 25,     /* and have cells */
  MW_NEEDS_SOMETHING = 1 << 26, /* a maze or results are on screen */
  MW_NEEDS_SQUARES = 1 << 27,
  MW_NEEDS_FOOTHOLD = 1 << 28, /* a start from which the user can walk */
} MwNeeds;

/* It becomes the action win.NAME. */
typedef struct
{
  const char *name;
  MwNeeds needs;
  void (*run) (MwWindow *self);
  /* In place of `run`, for an action that has a parameter. */
  void (*run_with) (MwWindow *self, GVariant *parameter);
  const char *parameter_type;
  /* For one that flips or chooses a property: the field of the window that holds the object, or 0 for the
   * window itself. `run` may then be NULL, and is called after the change. */
  gsize owner;
  const char *property;
} MwWindowCommand;

#define MW_PROPERTY_OF(part, name) .owner = G_STRUCT_OFFSET (MwWindow, part), .property = (name)

/* Each ends with an empty row. */
extern const MwWindowCommand mw_window_open_commands[];
extern const MwWindowCommand mw_window_save_commands[];
extern const MwWindowCommand mw_window_export_commands[];
extern const MwWindowCommand mw_window_print_commands[];
extern const MwWindowCommand mw_window_answer_commands[];
extern const MwWindowCommand mw_window_results_commands[];
extern const MwWindowCommand mw_window_run_commands[];
extern const MwWindowCommand mw_window_table_commands[];
extern const MwWindowCommand mw_window_edit_commands[];
extern const MwWindowCommand mw_window_view_commands[];
extern const MwWindowCommand mw_window_solve_commands[];
extern const MwWindowCommand mw_window_help_commands[];
