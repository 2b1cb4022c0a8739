#include "app/dialogs/mw-new-dialog.h"

#include "app/canvas/mw-thumbnail.h"
#include "app/dialogs/mw-dialog.h"
#include "model/mw-narration.h"

/* A larger maze is previewed at this size, which the eye can still follow and which is made at once. */
#define PREVIEW_CELLS 111

struct _MwNewDialog
{
  AdwWindow parent_instance;
  MwCreateFunc create;
  AdwComboRow *generator;
  GtkSpinButton *rows;
  GtkSpinButton *columns;
  GtkSpinButton *seed;
  GtkSpinButton *loops;
  AdwComboRow *format;
  GtkSwitch *unsolvable;
  GtkWidget *preview;
  GtkWidget *note;
  GtkWidget *accept;
  GtkWidget *watch;
};

G_DEFINE_FINAL_TYPE (MwNewDialog, mw_new_dialog, ADW_TYPE_WINDOW)

static MwRecipe
get_recipe (const MwNewDialog *self)
{
  return (MwRecipe){ .generator = mw_generator_get (adw_combo_row_get_selected (self->generator)),
                     .rows = gtk_spin_button_get_value_as_int (self->rows),
                     .columns = gtk_spin_button_get_value_as_int (self->columns),
                     .loops = gtk_spin_button_get_value_as_int (self->loops),
                     .unsolvable = gtk_switch_get_active (self->unsolvable) };
}

static const MwFormat *
get_format (const MwNewDialog *self)
{
  return mw_format_get_written (adw_combo_row_get_selected (self->format));
}

static void
on_change (MwNewDialog *self)
{
  /* The form is still being filled in. */
  if (self->create == NULL)
    return;

  MwRecipe recipe = get_recipe (self);
  gboolean is_smaller = MAX (recipe.rows, recipe.columns) > PREVIEW_CELLS;
  MwRandom random = { gtk_spin_button_get_value_as_int (self->seed) };
  g_autoptr (GError) error = NULL;
  g_auto (MwMaze) maze = { 0 };
  gboolean is_made = mw_format_adapt_recipe (get_format (self), &recipe, &error);

  recipe.rows = MIN (recipe.rows, PREVIEW_CELLS);
  recipe.columns = MIN (recipe.columns, PREVIEW_CELLS);
  is_made = is_made && mw_format_generate (get_format (self), &maze, &recipe, &random, NULL, &error);
  mw_thumbnail_set_maze (MW_THUMBNAIL (self->preview), is_made ? &maze : NULL);
  gtk_widget_set_sensitive (self->accept, is_made);
  mw_widget_set_class (self->note, "error", !is_made);
  if (is_made)
    mw_label_set (self->note,
                  is_smaller ? _ ("A smaller maze of the same kind is shown.") : _ (recipe.generator->idea));
  else
    mw_label_take (self->note, mw_narrate_message (error->message));
}

static void
on_accept (MwNewDialog *self, GtkWidget *button)
{
  GtkSpinButton *spins[] = { self->rows, self->columns, self->seed, self->loops };

  for (gsize i = 0; i < G_N_ELEMENTS (spins); i++)
    mw_form_read_number (spins[i]);
  if (!gtk_widget_get_sensitive (button))
    return;

  MwRecipe recipe = get_recipe (self);
  self->create (
      gtk_window_get_transient_for (GTK_WINDOW (self)),
      mw_document_new_for_recipe (&recipe, get_format (self), gtk_spin_button_get_value_as_int (self->seed)),
      button == self->watch);
  gtk_window_destroy (GTK_WINDOW (self));
}

static void
add_choice (AdwComboRow *row, const char *title, gboolean is_chosen)
{
  GListModel *choices = adw_combo_row_get_model (row);

  gtk_string_list_append (GTK_STRING_LIST (choices), title);
  if (is_chosen)
    adw_combo_row_set_selected (row, g_list_model_get_n_items (choices) - 1);
}

static void
fill_in (MwNewDialog *self, const MwRecipe *recipe, const MwFormat *format)
{
  for (guint i = 0; mw_generator_get (i) != NULL; i++)
    add_choice (self->generator, _ (mw_generator_get (i)->title), mw_generator_get (i) == recipe->generator);
  for (guint i = 0; mw_format_get_written (i) != NULL; i++)
    {
      g_autofree char *title = mw_narrate_heading (_ (mw_format_get_written (i)->title));

      add_choice (self->format, title, mw_format_get_written (i) == format);
    }
  mw_form_set_number (self->rows, MW_MIN_GENERATED_SIDE, MW_MAX_SIDE, recipe->rows);
  mw_form_set_number (self->columns, MW_MIN_GENERATED_SIDE, MW_MAX_SIDE, recipe->columns);
  mw_form_set_number (self->seed, 0, G_MAXINT, g_random_int_range (1, 100000));
  mw_form_set_number (self->loops, 0, 100, recipe->loops);
  gtk_switch_set_active (self->unsolvable, recipe->unsolvable);
}

static void
mw_new_dialog_init (MwNewDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
mw_new_dialog_class_init (MwNewDialogClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  g_type_ensure (MW_TYPE_THUMBNAIL);
  gtk_widget_class_set_template_from_resource (widget_class, MW_RESOURCES "/ui/mw-new-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, MwNewDialog, generator);
  gtk_widget_class_bind_template_child (widget_class, MwNewDialog, rows);
  gtk_widget_class_bind_template_child (widget_class, MwNewDialog, columns);
  gtk_widget_class_bind_template_child (widget_class, MwNewDialog, seed);
  gtk_widget_class_bind_template_child (widget_class, MwNewDialog, loops);
  gtk_widget_class_bind_template_child (widget_class, MwNewDialog, format);
  gtk_widget_class_bind_template_child (widget_class, MwNewDialog, unsolvable);
  gtk_widget_class_bind_template_child (widget_class, MwNewDialog, preview);
  gtk_widget_class_bind_template_child (widget_class, MwNewDialog, note);
  gtk_widget_class_bind_template_child (widget_class, MwNewDialog, accept);
  gtk_widget_class_bind_template_child (widget_class, MwNewDialog, watch);
  gtk_widget_class_bind_template_callback (widget_class, on_change);
  gtk_widget_class_bind_template_callback (widget_class, on_accept);
}

void
mw_new_dialog_present (gpointer parent, const MwDocument *last, MwCreateFunc create)
{
  g_return_if_fail (create != NULL);

  MwNewDialog *self = g_object_new (MW_TYPE_NEW_DIALOG, "transient-for", parent, NULL);
  gboolean has_recipe = last != NULL && last->recipe.generator != NULL;
  MwRecipe usual = { mw_generator_get (0), MW_USUAL_GENERATED_SIDE, MW_USUAL_GENERATED_SIDE };

  fill_in (self, has_recipe ? &last->recipe : &usual, has_recipe ? last->recipe_format : &mw_format_entrance);
  self->create = create;
  on_change (self);
  gtk_window_present (GTK_WINDOW (self));
}
