/* Following the desktop's dark style and high contrast, which plain GTK does not do by itself. */
#pragma once

#include <gtk/gtk.h>

#include "render/mw-palette.h"

typedef struct MwAppearance MwAppearance;

/* Loads the style sheet, and follows the desktop's settings portal until it is freed. */
MwAppearance *mw_appearance_new (void);
void mw_appearance_free (MwAppearance *appearance);

/* The palette that goes with the theme that @widget has now. */
const MwPalette *mw_appearance_get_palette (GtkWidget *widget);
