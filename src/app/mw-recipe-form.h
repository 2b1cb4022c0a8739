/* The choices for a new maze, beside a live preview of it. */
#pragma once

#include "app/mw-widgets.h"

#define MW_TYPE_RECIPE_FORM (mw_recipe_form_get_type ())
G_DECLARE_FINAL_TYPE (MwRecipeForm, mw_recipe_form, MW, RECIPE_FORM, GtkBox)

/* It begins with the recipe of @last, if that is a document that has one, and a fresh seed. */
GtkWidget *mw_recipe_form_new (const MwDocument *last);

/* Returns the document that the choices describe, not yet loaded. */
MwDocument *mw_recipe_form_dup_document (MwRecipeForm *self);
