#include "app/dialogs/mw-fault-list.h"

#include "model/mw-narration.h"

struct _MwFaultList
{
  GtkBox parent_instance;
  MwDocument *document;
  GtkBox *rows;
};

G_DEFINE_FINAL_TYPE (MwFaultList, mw_fault_list, GTK_TYPE_BOX)

static void
finalize (GObject *object)
{
  mw_document_unref (MW_FAULT_LIST (object)->document);
  G_OBJECT_CLASS (mw_fault_list_parent_class)->finalize (object);
}

static void
mw_fault_list_init (MwFaultList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
mw_fault_list_class_init (MwFaultListClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = finalize;
  gtk_widget_class_set_template_from_resource (widget_class, MW_RESOURCES "/ui/mw-fault-list.ui");
  gtk_widget_class_bind_template_child (widget_class, MwFaultList, rows);
}

char *
mw_fault_describe (const MwDiagnostic *fault)
{
  g_return_val_if_fail (fault != NULL, NULL);

  if (fault->line == 0)
    return mw_narrate_message (fault->message);
  return g_strdup_printf (fault->severity == MW_WARNING ? _ ("Warning at line %llu, column %d: %s.")
                                                        : _ ("Line %llu, column %d: %s."),
                          (MwCount) fault->line, fault->column, fault->message);
}

static GtkWidget *
make_excerpt (const MwDiagnostic *fault)
{
  /* The space is there to be marked when the fault is that something is missing. */
  g_autofree char *text = g_strconcat (fault->excerpt, " ", NULL);
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();
  PangoAttribute *marks[] = { pango_attr_background_new (0xc0c0, 0x1c1c, 0x2828),
                              pango_attr_foreground_new (0xffff, 0xffff, 0xffff),
                              pango_attr_weight_new (PANGO_WEIGHT_BOLD) };
  GtkWidget *label = mw_excerpt_new (text);

  for (gsize i = 0; i < G_N_ELEMENTS (marks); i++)
    {
      marks[i]->start_index = fault->caret;
      marks[i]->end_index = g_utf8_next_char (text + fault->caret) - text;
      pango_attr_list_insert (attributes, marks[i]);
    }
  pango_attr_list_insert (attributes, pango_attr_insert_hyphens_new (FALSE));
  gtk_label_set_attributes (GTK_LABEL (label), attributes);

  return label;
}

static GtkWidget *
make_row (const MwDiagnostic *fault)
{
  GtkBox *row = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 4));
  g_autofree char *sentence = mw_fault_describe (fault);
  const char *plain = fault->plain_advice != NULL ? fault->plain_advice : fault->advice;
  g_autofree char *advice = plain != NULL ? mw_narrate_message (plain) : NULL;

  gtk_box_append (row, mw_paragraph_new (sentence, NULL));
  if (fault->excerpt != NULL)
    gtk_box_append (row, make_excerpt (fault));
  if (advice != NULL)
    gtk_box_append (row, mw_paragraph_new (advice, "secondary"));
  /* The list is as high as its text at the width that this asks for. */
  for (GtkWidget *label = gtk_widget_get_first_child (GTK_WIDGET (row)); label != NULL;
       label = gtk_widget_get_next_sibling (label))
    gtk_label_set_max_width_chars (GTK_LABEL (label), 60);
  return GTK_WIDGET (row);
}

GtkWidget *
mw_fault_list_new (MwDocument *document)
{
  g_return_val_if_fail (document != NULL, NULL);

  MwFaultList *self = g_object_new (MW_TYPE_FAULT_LIST, NULL);
  const MwDiagnostics *diagnostics = document->diagnostics;
  g_autofree char *more =
      g_strdup_printf (ngettext ("%u more is not shown.", "%u more are not shown.", diagnostics->omitted),
                       diagnostics->omitted);

  self->document = mw_document_ref (document);
  for (guint i = 0; i < diagnostics->items->len; i++)
    gtk_box_append (self->rows, make_row (diagnostics->items->pdata[i]));
  if (diagnostics->omitted > 0)
    gtk_box_append (self->rows, mw_paragraph_new (more, "secondary"));
  return GTK_WIDGET (self);
}

MwDocument *
mw_fault_list_get_document (MwFaultList *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return self->document;
}
