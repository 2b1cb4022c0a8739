/* What a handout is to have on it. */
#pragma once

#include "app/mw-widgets.h"

#define MW_TYPE_PRINT_FORM (mw_print_form_get_type ())
G_DECLARE_FINAL_TYPE (MwPrintForm, mw_print_form, MW, PRINT_FORM, GtkBox)

/* What a picture is to show of the run. */
typedef enum
{
  MW_SHOW_THIS_STEP,
  MW_SHOW_BARE,
  MW_SHOW_SOLVED,
  MW_SHOW_KEY,
  MW_SHOW_EACH_STEP,
  MW_SHOW_EACH_LINE,
} MwShow;

typedef struct
{
  const char *title; /* borrowed from the form; or NULL */
  MwShow show;
  guint per_page;
} MwPrintChoice;

/* It begins at @show. */
GtkWidget *mw_print_form_new (MwShow show, guint n_mazes, gboolean has_lines);
MwPrintChoice mw_print_form_read (MwPrintForm *self);
