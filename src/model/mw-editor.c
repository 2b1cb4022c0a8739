#include "model/mw-editor.h"

#define USUAL_BRUSH 5

struct _MwEditor
{
  GObject parent_instance;

  MwDocument *document;
  guint index;
  guint edition;
  gboolean is_editing;
  MwTool tool;
  guint brush;
};

G_DEFINE_FINAL_TYPE (MwEditor, mw_editor, G_TYPE_OBJECT)

static const GEnumValue tool_values[] = {
  G_DEFINE_ENUM_VALUE (MW_TOOL_WALL, "wall"),
  G_DEFINE_ENUM_VALUE (MW_TOOL_COST, "cost"),
  G_DEFINE_ENUM_VALUE (MW_TOOL_START, "start"),
  G_DEFINE_ENUM_VALUE (MW_TOOL_GOAL, "goal"),
  { 0 },
};

static void
mw_editor_init (MwEditor *self)
{
  self->brush = USUAL_BRUSH;
}

static void
finalize (GObject *object)
{
  g_clear_pointer (&MW_EDITOR (object)->document, mw_document_unref);
  G_OBJECT_CLASS (mw_editor_parent_class)->finalize (object);
}

static void
notify (GObject *object, GParamSpec *property)
{
  if (MW_EDITOR (object)->document != NULL)
    mw_editor_changed (MW_EDITOR (object));
}

static void
mw_editor_class_init (MwEditorClass *class)
{
  static const char *const names[] = { "opened", "reloaded", "paged", "editing", "edited", "changed" };

  G_OBJECT_CLASS (class)->finalize = finalize;
  G_OBJECT_CLASS (class)->notify = notify;
  mw_class_add_property (class, MwEditor, is_editing, "is-editing", G_TYPE_BOOLEAN);
  mw_class_add_property (class, MwEditor, tool, "tool", g_enum_register_static ("MwTool", tool_values));
  mw_class_add_property (class, MwEditor, brush, "brush", G_TYPE_UINT);
  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    mw_class_add_signal (class, names[i]);
  g_signal_new ("failed", MW_TYPE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                G_TYPE_STRING);
}

MwDocument *
mw_editor_get_document (MwEditor *self)
{
  g_return_val_if_fail (MW_IS_EDITOR (self), NULL);

  return self->document;
}

guint
mw_editor_get_index (MwEditor *self)
{
  g_return_val_if_fail (MW_IS_EDITOR (self), 0);

  return self->index;
}

guint
mw_editor_get_edition (MwEditor *self)
{
  g_return_val_if_fail (MW_IS_EDITOR (self), 0);

  return self->edition;
}

gboolean
mw_editor_is_editing (MwEditor *self)
{
  g_return_val_if_fail (MW_IS_EDITOR (self), FALSE);

  return self->is_editing;
}

MwTool
mw_editor_get_tool (MwEditor *self)
{
  g_return_val_if_fail (MW_IS_EDITOR (self), MW_TOOL_WALL);

  return self->tool;
}

guint
mw_editor_get_brush (MwEditor *self)
{
  g_return_val_if_fail (MW_IS_EDITOR (self), 1);

  return self->brush;
}

void
mw_editor_changed (MwEditor *self)
{
  g_return_if_fail (self->document != NULL);

  g_signal_emit_by_name (self, "changed");
}

static void
announce (MwEditor *self, const char *signal)
{
  g_signal_emit_by_name (self, signal);
  mw_editor_changed (self);
}

void
mw_editor_open (MwEditor *self, MwDocument *document, gboolean read_again)
{
  g_return_if_fail (document->file != NULL);

  G_GNUC_UNUSED g_autoptr (MwDocument) old = self->document;

  self->document = mw_document_ref (document);
  self->index = read_again ? MIN (self->index, document->file->mazes->len - 1) : 0;
  self->edition++;
  /* Nobody may hear of the mode before the new maze is in place. */
  g_object_freeze_notify (G_OBJECT (self));
  g_object_set (self, "is-editing", self->is_editing && read_again, NULL);
  announce (self, read_again ? "reloaded" : "opened");
  g_object_thaw_notify (G_OBJECT (self));
}

const MwMaze *
mw_editor_get_maze (MwEditor *self)
{
  g_return_val_if_fail (self->document != NULL, NULL);

  return mw_maze_file_get (self->document->file, self->index);
}

void
mw_editor_show_maze (MwEditor *self, guint index)
{
  g_return_if_fail (index < self->document->file->mazes->len);

  mw_history_end (self->document->history);
  self->index = index;
  announce (self, "paged");
}

void
mw_editor_set_rule (MwEditor *self, MwRule rule)
{
  g_return_if_fail (self->document != NULL && rule < MW_N_RULES);

  for (guint i = 0; i < self->document->file->mazes->len; i++)
    {
      mw_maze_file_get (self->document->file, i)->rule = rule;
      mw_maze_file_get (self->document->file, i)->is_rule_assumed = FALSE;
    }
  self->document->options.has_rule = TRUE;
  self->document->options.rule = rule;
  mw_editor_end_change (self, self->index, NULL);
}

void
mw_editor_begin_change (MwEditor *self)
{
  g_return_if_fail (self->document != NULL);

  g_signal_emit_by_name (self, "editing");
}

void
mw_editor_end_change (MwEditor *self, guint index, const GError *error)
{
  g_return_if_fail (self->document != NULL);

  self->index = index;
  self->edition++;
  announce (self, "edited");
  if (error != NULL)
    g_signal_emit_by_name (self, "failed", error->message);
}
