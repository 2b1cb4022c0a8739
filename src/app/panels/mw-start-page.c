#include "app/panels/mw-start-page.h"

#include "app/canvas/mw-thumbnail.h"
#include "config.h"
#include "model/mw-document.h"

#define THUMBNAIL_SIDE 112

static const struct
{
  const char *name;
  const char *title;
} samples[] = {
  { "maze12.txt", N_ ("Follow the wall") },   { "marsh.txt", N_ ("Round the marsh") },
  { "micromouse.txt", N_ ("Micromouse") },    { "indata2", N_ ("Eight directions") },
  { "island.txt", N_ ("Goal on an island") }, { "rooms.map", N_ ("Game map") },
  { "pixels.png", N_ ("From a picture") },    { "maze5.txt", N_ ("The smallest") },
  { "maze5x7.txt", N_ ("A little wider") },
};

GFile *
mw_sample_get_file (const char *name)
{
  g_return_val_if_fail (name != NULL, NULL);

  g_autoptr (GFile) folder = g_file_new_for_uri ("resource://" MW_RESOURCES "/mazes");

  return g_file_resolve_relative_path (folder, name);
}

static GtkWidget *
make_sample (const char *name, const char *title)
{
  g_autoptr (GFile) file = mw_sample_get_file (name);
  g_autoptr (MwDocument) document = mw_document_new_for_file (file);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 2);
  GtkWidget *thumbnail = mw_box_add (box, mw_thumbnail_new (THUMBNAIL_SIDE));
  GtkWidget *labels[] = { mw_label_new (title, NULL), mw_label_new (name, "secondary") };
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", box, "has-frame", FALSE, NULL);

  /* Each is a few hundred bytes, and is read in no time. */
  if (mw_document_load (document, NULL))
    mw_thumbnail_set_maze (MW_THUMBNAIL (thumbnail), mw_maze_file_get (document->file, 0));
  for (gsize i = 0; i < G_N_ELEMENTS (labels); i++)
    g_object_set (mw_box_add (box, labels[i]), "xalign", 0.5, "ellipsize", PANGO_ELLIPSIZE_END,
                  "max-width-chars", 1, NULL);
  gtk_widget_add_css_class (button, "sample");
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", name);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "win.open-sample");
  mw_widget_describe (button, name, title);

  GtkWidget *child = g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "child", button, "focusable", FALSE, NULL);
  mw_widget_set_name_for_reader (child, title);
  return child;
}

static GtkWidget *
add_button (GtkWidget *box, const char *label, const char *action, const char *tooltip)
{
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "label", label, "action-name", action, "tooltip-text", tooltip, NULL);

  gtk_widget_add_css_class (button, "pill");
  return mw_box_add (box, button);
}

GtkWidget *
mw_start_page_new (void)
{
  GtkWidget *page = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 10,
                                  "valign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *texts[] = { mw_paragraph_new (_ ("Watch a maze being solved"), "title-1"),
                         mw_paragraph_new (_ ("Open a maze file, drop one here, or paste its text."),
                                           "secondary") };

  gtk_widget_add_css_class (page, "padded");
  mw_box_add (page, g_object_new (GTK_TYPE_IMAGE, "icon-name", MW_APPLICATION_ID, "pixel-size", 80,
                                  "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    g_object_set (mw_box_add (page, texts[i]), "xalign", 0.5, "justify", GTK_JUSTIFY_CENTER, NULL);

  GtkWidget *buttons =
      mw_box_add (page, g_object_new (GTK_TYPE_BOX, "spacing", 12, "halign", GTK_ALIGN_CENTER, "margin-top",
                                      8, "margin-bottom", 8, NULL));
  gtk_widget_add_css_class (add_button (buttons, _ ("Open…"), "win.open", _ ("Choose a maze file")),
                            "suggested-action");
  add_button (buttons, _ ("Paste"), "win.paste", _ ("Open the maze on the clipboard"));
  add_button (buttons, _ ("New…"), "win.new", _ ("Generate a new maze"));

  GtkWidget *gallery =
      mw_box_add (page, g_object_new (GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE, "homogeneous",
                                      TRUE, "max-children-per-line", 5, NULL));
  mw_widget_set_name_for_reader (gallery, _ ("Samples"));
  for (gsize i = 0; i < G_N_ELEMENTS (samples); i++)
    gtk_flow_box_append (GTK_FLOW_BOX (gallery), make_sample (samples[i].name, _ (samples[i].title)));
  return mw_scroller_new (
      g_object_new (ADW_TYPE_CLAMP, "maximum-size", 840, "tightening-threshold", 840, "child", page, NULL),
      _ ("Start page"));
}
