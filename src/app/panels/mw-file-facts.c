#include "app/panels/mw-file-facts.h"

struct _MwFileFacts
{
  GtkBox parent_instance;
  GtkGrid *facts;
  GtkWidget *form;
  GtkEditable *wall;
  GtkEditable *open;
  GtkEditable *start;
  GtkEditable *goal;
  GStrv shown_facts;
  gboolean has_rooms;
};

G_DEFINE_FINAL_TYPE (MwFileFacts, mw_file_facts, GTK_TYPE_BOX)

/* Where there are rooms, positions are typed as they are shown. */
static char *
dup_end (MwFileFacts *self, GtkEditable *entry)
{
  const char *text = gtk_editable_get_text (entry);

  return g_strconcat (
      self->has_rooms && g_utf8_strlen (text, -1) > 1 && !g_ascii_isalpha (*text) ? "room " : "", text, NULL);
}

static void
read_again (MwFileFacts *self)
{
  g_autofree char *start = dup_end (self, self->start);
  g_autofree char *goal = dup_end (self, self->goal);

  gtk_widget_activate_action (GTK_WIDGET (self), "win.read-with", "(ssss)",
                              gtk_editable_get_text (self->wall), gtk_editable_get_text (self->open), start,
                              goal);
}

static void
show_facts (MwFileFacts *self, GStrv facts)
{
  gboolean is_same = self->shown_facts != NULL
                     && g_strv_equal ((const char *const *) facts, (const char *const *) self->shown_facts);

  g_strfreev (self->shown_facts);
  self->shown_facts = facts;
  if (is_same)
    return;
  mw_widget_empty (GTK_WIDGET (self->facts));
  for (int i = 0; facts[i] != NULL; i += 2)
    {
      GtkWidget *name = mw_label_new (facts[i], "secondary");

      gtk_widget_set_valign (name, GTK_ALIGN_START);
      gtk_grid_attach (self->facts, name, 0, i / 2, 1, 1);
      gtk_grid_attach (self->facts, mw_paragraph_new (facts[i + 1], NULL), 1, i / 2, 1, 1);
    }
}

static void
show_end (GtkEditable *entry, const MwEndOption *end)
{
  g_autofree char *text = mw_end_option_to_string (end);

  gtk_editable_set_text (entry, text);
}

static void
on_changed (MwFileFacts *self, MwEditor *editor)
{
  const MwDocument *document = editor->document;

  self->has_rooms = mw_editor_get_maze (editor)->has_rooms;
  show_facts (self, mw_maze_file_describe (document->file, editor->index, FALSE, self->has_rooms));
  gtk_widget_set_visible (self->form, document->location != NULL || document->text != NULL);
}

static void
on_opened (MwFileFacts *self, MwEditor *editor)
{
  const MwReadOptions *options = &editor->document->options;

  char wall[8] = { 0 };

  g_unichar_to_utf8 (editor->document->file->wall, wall);
  gtk_entry_set_placeholder_text (GTK_ENTRY (self->wall), wall);
  show_end (self->wall, &(MwEndOption){ options->wall });
  if (options->shade != MW_SHADE_UNKNOWN)
    gtk_editable_set_text (self->wall, options->shade == MW_SHADE_LIGHT ? "light" : "dark");
  gtk_editable_set_text (self->open, options->open);
  show_end (self->start, &options->start);
  show_end (self->goal, &options->goal);
}

static void
finalize (GObject *object)
{
  g_strfreev (MW_FILE_FACTS (object)->shown_facts);
  G_OBJECT_CLASS (mw_file_facts_parent_class)->finalize (object);
}

static void
mw_file_facts_init (MwFileFacts *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
mw_file_facts_class_init (MwFileFactsClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = finalize;
  gtk_widget_class_set_template_from_resource (widget_class, MW_RESOURCES "/ui/mw-file-facts.ui");
  gtk_widget_class_bind_template_child (widget_class, MwFileFacts, facts);
  gtk_widget_class_bind_template_child (widget_class, MwFileFacts, form);
  gtk_widget_class_bind_template_child (widget_class, MwFileFacts, wall);
  gtk_widget_class_bind_template_child (widget_class, MwFileFacts, open);
  gtk_widget_class_bind_template_child (widget_class, MwFileFacts, start);
  gtk_widget_class_bind_template_child (widget_class, MwFileFacts, goal);
  gtk_widget_class_bind_template_callback (widget_class, read_again);
}

GtkWidget *
mw_file_facts_new (MwEditor *editor)
{
  g_return_val_if_fail (MW_IS_EDITOR (editor), NULL);

  GtkWidget *self = g_object_new (MW_TYPE_FILE_FACTS, NULL);
  GtkWidget *expander =
      g_object_new (GTK_TYPE_EXPANDER, "label", _ ("How this maze was read"), "child", self, NULL);

  mw_widget_set_name_for_reader (expander, _ ("How this maze was read"));
  mw_listen (editor, "opened", on_opened, self);
  mw_listen (editor, "reloaded", on_opened, self);
  mw_listen (editor, "changed", on_changed, self);
  return expander;
}
