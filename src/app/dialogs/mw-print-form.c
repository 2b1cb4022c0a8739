#include "app/dialogs/mw-print-form.h"

#include "app/dialogs/mw-dialog.h"
#include "render/mw-picture.h"

struct _MwPrintForm
{
  GtkBox parent_instance;

  GtkEditable *title;
  GtkWidget *choices; /* a radio button for each MwShow */
  GtkSpinButton *per_page;
};

G_DEFINE_FINAL_TYPE (MwPrintForm, mw_print_form, GTK_TYPE_BOX)

static void
mw_print_form_init (MwPrintForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
mw_print_form_class_init (MwPrintFormClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  gtk_widget_class_set_template_from_resource (widget_class, MW_RESOURCES "/ui/mw-print-form.ui");
  gtk_widget_class_bind_template_child (widget_class, MwPrintForm, title);
  gtk_widget_class_bind_template_child (widget_class, MwPrintForm, choices);
  gtk_widget_class_bind_template_child (widget_class, MwPrintForm, per_page);
}

GtkWidget *
mw_print_form_new (MwShow show, guint n_mazes, gboolean has_lines)
{
  g_return_val_if_fail (n_mazes > 0, NULL);

  MwPrintForm *self = g_object_new (MW_TYPE_PRINT_FORM, NULL);
  GtkWidget *choice = gtk_widget_get_first_child (self->choices);

  for (MwShow before = 0; before < show; before++)
    choice = gtk_widget_get_next_sibling (choice);
  gtk_check_button_set_active (GTK_CHECK_BUTTON (choice), TRUE);
  mw_form_set_number (self->per_page, 1, MIN (n_mazes, MW_MAX_PER_PAGE), 1);
  gtk_widget_set_visible (GTK_WIDGET (self->per_page), n_mazes > 1);
  gtk_widget_set_visible (gtk_widget_get_last_child (self->choices), has_lines);
  return GTK_WIDGET (self);
}

MwPrintChoice
mw_print_form_read (MwPrintForm *self)
{
  g_return_val_if_fail (MW_IS_PRINT_FORM (self), (MwPrintChoice){ 0 });

  const char *title = gtk_editable_get_text (self->title);
  MwShow show = 0;

  for (GtkWidget *choice = gtk_widget_get_first_child (self->choices);
       !gtk_check_button_get_active (GTK_CHECK_BUTTON (choice));
       choice = gtk_widget_get_next_sibling (choice))
    show++;
  return (MwPrintChoice){ *title != '\0' ? title : NULL, show, (guint) mw_form_read_number (self->per_page) };
}
