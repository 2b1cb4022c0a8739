#include "app/dialogs/mw-new-dialog.h"

#include "app/canvas/mw-thumbnail.h"
#include "app/dialogs/mw-dialog.h"
#include "app/mw-compatibility.h"
#include "core/shapes/mw-shapes.h"
#include "model/mw-narration.h"
#include "pictures/mw-stencil.h"

/* A larger maze is previewed at this size, which the eye can still follow and which is made at once. An
 * outline may fall apart if it is made smaller, so that has more. */
#define PREVIEW_SIDE 111
#define PREVIEW_SIDE_OF_SHAPE 40
#define PREVIEW_SIDE_OF_OUTLINE 301

#define WIDTH 620
#define LEAST_HEIGHT 456
#define FULL_HEIGHT 640

/* The choices of the row Outline. */
enum
{
  WHOLE,
  LETTERS,
  DARK_PART,
  LIGHT_PART
};

struct _MwNewDialog
{
  AdwWindow parent_instance;

  MwCreateFunc create;
  gboolean is_showing;    /* the controls are being set, and the user has changed nothing */
  MwGrid *stencil;        /* or NULL */
  char *trouble;          /* why the outline that is chosen has no stencil; or NULL */
  MwGrid *chosen_picture; /* or NULL */

  AdwComboRow *shape;
  AdwComboRow *generator;
  GtkWidget *rows_row;
  GtkSpinButton *rows;
  GtkWidget *columns_row;
  GtkSpinButton *columns;
  AdwComboRow *outline;
  GtkWidget *text;
  GtkWidget *picture;
  AdwComboRow *ends;
  GtkSpinButton *seed;
  GtkSpinButton *loops;
  AdwComboRow *format;
  GtkWidget *costs_row;
  GtkSwitch *costs;
  GtkSwitch *unsolvable;
  GtkWidget *preview;
  GtkWidget *note;
  GtkWidget *accept;
  GtkWidget *watch;
};

G_DEFINE_FINAL_TYPE (MwNewDialog, mw_new_dialog, ADW_TYPE_WINDOW)

/* Squares come first in the list. */
static const MwShape *
get_shape (const MwNewDialog *self)
{
  guint index = adw_combo_row_get_selected (self->shape);

  return index > 0 ? mw_shape_get (index - 1) : NULL;
}

/* Among squares, the format says whether there are costs. */
static MwRecipe
get_recipe (const MwNewDialog *self)
{
  return (MwRecipe){ .generator = mw_generator_get (adw_combo_row_get_selected (self->generator)),
                     .rows = gtk_spin_button_get_value_as_int (self->rows),
                     .columns = gtk_spin_button_get_value_as_int (self->columns),
                     .loops = gtk_spin_button_get_value_as_int (self->loops),
                     .unsolvable = gtk_switch_get_active (self->unsolvable),
                     .has_costs = get_shape (self) != NULL && gtk_switch_get_active (self->costs),
                     .shape = get_shape (self),
                     .stencil = self->stencil,
                     .ends = adw_combo_row_get_selected (self->ends) };
}

static const MwFormat *
get_format (const MwNewDialog *self)
{
  return get_shape (self) != NULL ? &mw_format_shape
                                  : mw_format_get_written (adw_combo_row_get_selected (self->format));
}

/* Returns whether @recipe had to be made smaller. Its proportions stay, as far as they can. */
static gboolean
shrink_for_preview (MwRecipe *recipe)
{
  int most = recipe->stencil != NULL ? PREVIEW_SIDE_OF_OUTLINE
             : recipe->shape != NULL ? PREVIEW_SIDE_OF_SHAPE
                                     : PREVIEW_SIDE;
  int longest = mw_shape_has_rings (recipe->shape) ? 2 * recipe->rows : MAX (recipe->rows, recipe->columns);

  if (longest <= most)
    return FALSE;
  recipe->rows = MAX (recipe->rows * most / longest, MW_MIN_GENERATED_SIDE) | 1;
  recipe->columns = MAX (recipe->columns * most / longest, MW_MIN_GENERATED_SIDE) | 1;
  return TRUE;
}

static void
on_change (MwNewDialog *self)
{
  if (self->is_showing)
    return;

  MwRecipe recipe = get_recipe (self);
  MwRandom random = { gtk_spin_button_get_value_as_int (self->seed) };
  g_autoptr (GError) error = NULL;
  g_auto (MwMaze) maze = { 0 };
  gboolean is_made = self->trouble == NULL && mw_format_adapt_recipe (get_format (self), &recipe, &error);
  gboolean is_smaller = shrink_for_preview (&recipe);

  is_made = is_made && mw_format_generate (get_format (self), &maze, &recipe, &random, NULL, &error);
  mw_thumbnail_set_maze (MW_THUMBNAIL (self->preview), is_made ? &maze : NULL);
  gtk_widget_set_sensitive (self->accept, is_made);
  mw_widget_set_class (self->note, "error", !is_made);
  if (is_made)
    mw_label_set (self->note,
                  is_smaller ? _ ("A smaller maze of the same kind is shown.") : _ (recipe.generator->idea));
  else
    mw_label_take (self->note, mw_narrate_message (error != NULL ? error->message : self->trouble));
}

/* Shows the rows that apply to @recipe, and its size. */
static void
show_size (MwNewDialog *self, const MwRecipe *recipe)
{
  gboolean has_rings = mw_shape_has_rings (recipe->shape);
  const char *title = has_rings ? _ ("Rings") : _ ("Rows");

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (self->rows_row), title);
  mw_widget_describe (GTK_WIDGET (self->rows), title,
                      has_rings ? _ ("The rings, with the cell in the middle") : _ ("The height in cells"));
  mw_form_set_number (self->rows, mw_recipe_get_least_side (recipe), MW_MAX_SIDE, recipe->rows);
  mw_form_set_number (self->columns, mw_recipe_get_least_side (recipe), MW_MAX_SIDE, recipe->columns);
  gtk_widget_set_visible (self->columns_row, !has_rings);
  gtk_widget_set_visible (self->text, adw_combo_row_get_selected (self->outline) == LETTERS);
  gtk_widget_set_visible (self->picture, adw_combo_row_get_selected (self->outline) >= DARK_PART);
  gtk_widget_set_visible (GTK_WIDGET (self->format), recipe->shape == NULL);
  gtk_widget_set_visible (self->costs_row, recipe->shape != NULL);
}

static void
select_format (MwNewDialog *self, const MwFormat *format)
{
  for (guint i = 0; mw_format_get_written (i) != NULL; i++)
    if (mw_format_get_written (i) == format)
      adw_combo_row_set_selected (self->format, i);
}

/* The usual format has its ends on the edge, so ends that are inside need another. */
static void
on_ends (MwNewDialog *self)
{
  if (self->is_showing)
    return;

  MwRecipe recipe = get_recipe (self);

  if (get_format (self) == &mw_format_entrance)
    select_format (self, mw_format_choose_for_recipe (&recipe));
  on_change (self);
}

static void
make_stencil (MwNewDialog *self)
{
  guint outline = adw_combo_row_get_selected (self->outline);
  g_autoptr (GError) error = NULL;

  g_clear_pointer (&self->stencil, mw_grid_unref);
  g_clear_pointer (&self->trouble, g_free);
  if (outline == LETTERS)
    self->stencil = mw_stencil_write (gtk_editable_get_text (GTK_EDITABLE (self->text)),
                                      mw_shape_has_rings (get_shape (self)), &error);
  else if (outline == DARK_PART && self->chosen_picture != NULL)
    self->stencil = mw_grid_ref (self->chosen_picture);
  else if (outline == LIGHT_PART && self->chosen_picture != NULL)
    self->stencil = mw_stencil_invert (self->chosen_picture, &error);
  if (outline != WHOLE && self->stencil == NULL)
    self->trouble = g_strdup (error != NULL ? error->message : _ ("choose a picture for the maze to fill"));
}

/* Another shape or outline gets the size that suits it. */
static void
on_outline (MwNewDialog *self)
{
  if (self->is_showing)
    return;
  make_stencil (self);

  MwRecipe recipe = get_recipe (self);

  recipe.rows = recipe.columns = 0;
  mw_recipe_choose_size (&recipe);
  self->is_showing = TRUE;
  show_size (self, &recipe);
  if (!mw_recipe_allows (&recipe, recipe.generator))
    adw_combo_row_set_selected (self->generator, 0);
  self->is_showing = FALSE;
  on_ends (self);
}

static void
use_picture (gpointer dialog, GFile *file, const char *choice)
{
  MwNewDialog *self = dialog;
  g_autoptr (GError) error = NULL;
  MwGrid *stencil = mw_stencil_load (file, &error);
  g_autofree char *name = mw_file_dup_name (file);

  if (stencil == NULL)
    {
      mw_dialog_complain (self, _ ("Cannot Use This Picture"), error->message);
      return;
    }
  g_clear_pointer (&self->chosen_picture, mw_grid_unref);
  self->chosen_picture = stencil;
  adw_action_row_set_subtitle (ADW_ACTION_ROW (self->picture), name);
  on_outline (self);
}

static void
on_choose (MwNewDialog *self)
{
  mw_compatibility_choose_file (GTK_WINDOW (self),
                                &(MwChooser){ _ ("Choose an Outline"), .chosen = use_picture });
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
  add_choice (self->shape, _ ("Squares"), FALSE);
  for (guint i = 0; mw_shape_get (i) != NULL; i++)
    add_choice (self->shape, _ (mw_shape_get (i)->title), mw_shape_get (i) == recipe->shape);
  for (guint i = 0; mw_generator_get (i) != NULL; i++)
    add_choice (self->generator, _ (mw_generator_get (i)->title), mw_generator_get (i) == recipe->generator);
  add_choice (self->outline, _ ("The whole area"), FALSE);
  add_choice (self->outline, _ ("Letters"), FALSE);
  add_choice (self->outline, _ ("The dark part of a picture"), recipe->stencil != NULL);
  add_choice (self->outline, _ ("The light part of a picture"), FALSE);
  for (MwEnds ends = 0; ends < MW_N_ENDS; ends++)
    add_choice (self->ends, mw_ends_get_title (ends), ends == recipe->ends);
  for (guint i = 0; mw_format_get_written (i) != NULL; i++)
    {
      g_autofree char *title = mw_narrate_heading (_ (mw_format_get_written (i)->title));

      add_choice (self->format, title, mw_format_get_written (i) == format);
    }
  if (recipe->stencil != NULL)
    {
      self->chosen_picture = mw_grid_ref (recipe->stencil);
      adw_action_row_set_subtitle (ADW_ACTION_ROW (self->picture), _ ("As in the open maze"));
    }
  make_stencil (self);
  show_size (self, recipe);
  mw_form_set_number (self->seed, 0, G_MAXINT, g_random_int_range (1, 100000));
  mw_form_set_number (self->loops, 0, 100, recipe->loops);
  gtk_switch_set_active (self->costs, recipe->has_costs);
  gtk_switch_set_active (self->unsolvable, recipe->unsolvable);
}

static void
finalize (GObject *object)
{
  MwNewDialog *self = MW_NEW_DIALOG (object);

  g_clear_pointer (&self->stencil, mw_grid_unref);
  g_clear_pointer (&self->chosen_picture, mw_grid_unref);
  g_free (self->trouble);
  G_OBJECT_CLASS (mw_new_dialog_parent_class)->finalize (object);
}

static void
mw_new_dialog_init (MwNewDialog *self)
{
  self->is_showing = TRUE;
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
mw_new_dialog_class_init (MwNewDialogClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = finalize;
  g_type_ensure (MW_TYPE_THUMBNAIL);
  gtk_widget_class_set_template_from_resource (widget_class, MW_RESOURCES "/ui/mw-new-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, MwNewDialog, generator);
  gtk_widget_class_bind_template_child (widget_class, MwNewDialog, rows);
  gtk_widget_class_bind_template_child (widget_class, MwNewDialog, columns);
  gtk_widget_class_bind_template_child (widget_class, MwNewDialog, seed);
  gtk_widget_class_bind_template_child (widget_class, MwNewDialog, loops);
  gtk_widget_class_bind_template_child (widget_class, MwNewDialog, format);
  gtk_widget_class_bind_template_child (widget_class, MwNewDialog, unsolvable);
  gtk_widget_class_bind_template_child (widget_class, MwNewDialog, shape);
  gtk_widget_class_bind_template_child (widget_class, MwNewDialog, rows_row);
  gtk_widget_class_bind_template_child (widget_class, MwNewDialog, columns_row);
  gtk_widget_class_bind_template_child (widget_class, MwNewDialog, outline);
  gtk_widget_class_bind_template_child (widget_class, MwNewDialog, text);
  gtk_widget_class_bind_template_child (widget_class, MwNewDialog, picture);
  gtk_widget_class_bind_template_child (widget_class, MwNewDialog, ends);
  gtk_widget_class_bind_template_child (widget_class, MwNewDialog, costs_row);
  gtk_widget_class_bind_template_child (widget_class, MwNewDialog, costs);
  gtk_widget_class_bind_template_child (widget_class, MwNewDialog, preview);
  gtk_widget_class_bind_template_child (widget_class, MwNewDialog, note);
  gtk_widget_class_bind_template_child (widget_class, MwNewDialog, accept);
  gtk_widget_class_bind_template_child (widget_class, MwNewDialog, watch);
  gtk_widget_class_bind_template_callback (widget_class, on_change);
  gtk_widget_class_bind_template_callback (widget_class, on_outline);
  gtk_widget_class_bind_template_callback (widget_class, on_ends);
  gtk_widget_class_bind_template_callback (widget_class, on_choose);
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
  self->is_showing = FALSE;
  on_change (self);
  /* It has as much of its form in view as its parent has room for. */
  gtk_window_set_default_size (GTK_WINDOW (self), WIDTH,
                               CLAMP (gtk_widget_get_height (parent), LEAST_HEIGHT, FULL_HEIGHT));
  gtk_window_present (GTK_WINDOW (self));
}
