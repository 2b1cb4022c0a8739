#include "model/mw-editor.h"

#define USUAL_BRUSH 5

G_DEFINE_FINAL_TYPE (MwEditor, mw_editor, G_TYPE_OBJECT)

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
mw_editor_class_init (MwEditorClass *class)
{
  static const char *const names[] = { "opened", "reloaded", "paged", "editing", "edited", "changed" };

  G_OBJECT_CLASS (class)->finalize = finalize;
  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    mw_class_add_signal (class, names[i]);
  g_signal_new ("failed", MW_TYPE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                G_TYPE_STRING);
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
  self->is_editing &= read_again;
  self->edition++;
  announce (self, read_again ? "reloaded" : "opened");
}

const MwMaze *
mw_editor_get_maze (const MwEditor *self)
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
  mw_editor_end_change (self, NULL);
}

void
mw_editor_set_editing (MwEditor *self, gboolean is_editing)
{
  g_return_if_fail (self != NULL);

  self->is_editing = is_editing;
  mw_editor_changed (self);
}

void
mw_editor_set_tool (MwEditor *self, MwTool tool)
{
  g_return_if_fail (tool < MW_N_TOOLS);

  self->tool = tool;
  mw_editor_changed (self);
}

void
mw_editor_begin_change (MwEditor *self)
{
  g_return_if_fail (self->document != NULL);

  g_signal_emit_by_name (self, "editing");
}

void
mw_editor_end_change (MwEditor *self, const GError *error)
{
  g_return_if_fail (self->document != NULL);

  self->edition++;
  announce (self, "edited");
  if (error != NULL)
    g_signal_emit_by_name (self, "failed", error->message);
}
