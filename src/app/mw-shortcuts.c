#include "app/mw-shortcuts.h"

#include "app/mw-widgets.h"

/* Returns the items with a shortcut that lie anywhere below @menu, in order. */
static GPtrArray *
list_items (GMenuModel *menu)
{
  GPtrArray *items = g_ptr_array_new_with_free_func (g_object_unref);
  GQueue pending = G_QUEUE_INIT;

  g_queue_push_head (&pending, g_menu_item_new_section (NULL, menu));
  while (!g_queue_is_empty (&pending))
    {
      g_autoptr (GMenuItem) item = g_queue_pop_head (&pending);
      g_autoptr (GMenuModel) inner = g_menu_item_get_link (item, G_MENU_LINK_SECTION);

      if (inner == NULL)
        inner = g_menu_item_get_link (item, G_MENU_LINK_SUBMENU);
      for (int i = inner != NULL ? g_menu_model_get_n_items (inner) : 0; i > 0; i--)
        g_queue_push_head (&pending, g_menu_item_new_from_model (inner, i - 1));
      if (g_menu_item_get_attribute (item, "accel", "s", NULL))
        g_ptr_array_add (items, g_steal_pointer (&item));
    }
  return items;
}

static char *
dup_attribute (GMenuItem *item, const char *name)
{
  char *value = NULL;

  return g_menu_item_get_attribute (item, name, "s", &value) ? value : g_strdup ("");
}

GtkEventController *
mw_shortcuts_make_controller (GMenuModel *menu_bar)
{
  GtkEventController *controller = gtk_shortcut_controller_new ();
  g_autoptr (GPtrArray) items = list_items (menu_bar);

  for (guint i = 0; i < items->len; i++)
    {
      g_autofree char *accel = dup_attribute (items->pdata[i], "accel");
      g_autofree char *also = dup_attribute (items->pdata[i], "x-also");
      g_autofree char *action = dup_attribute (items->pdata[i], G_MENU_ATTRIBUTE_ACTION);
      g_autoptr (GVariant) target =
          g_menu_item_get_attribute_value (items->pdata[i], G_MENU_ATTRIBUTE_TARGET, NULL);
      g_autofree char *triggers = g_strdelimit (g_strchomp (g_strjoin (" ", accel, also, NULL)), " ", '|');
      GtkShortcut *shortcut =
          gtk_shortcut_new (gtk_shortcut_trigger_parse_string (triggers), gtk_named_action_new (action));

      gtk_shortcut_set_arguments (shortcut, target);
      gtk_shortcut_controller_add_shortcut (GTK_SHORTCUT_CONTROLLER (controller), shortcut);
    }
  return controller;
}

static void
add_line (GtkWidget *table, const char *label, const char *keys, const char *style)
{
  GtkWidget *line = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);
  g_autoptr (GString) text = g_string_new (label);

  g_string_replace (text, "_", "", 0);
  gtk_box_append (GTK_BOX (line), mw_paragraph_new (text->str, style));
  if (keys != NULL)
    gtk_box_append (GTK_BOX (line), mw_label_new (keys, "secondary"));
  else if (gtk_widget_get_first_child (table) != NULL)
    gtk_widget_set_margin_top (line, 12);
  gtk_box_append (GTK_BOX (table), line);
}

static void
add_menu (GtkWidget *table, GMenuItem *heading)
{
  g_autofree char *title = dup_attribute (heading, G_MENU_ATTRIBUTE_LABEL);
  g_autoptr (GMenuModel) menu = g_menu_item_get_link (heading, G_MENU_LINK_SUBMENU);
  g_autoptr (GPtrArray) items = list_items (menu);

  add_line (table, title, NULL, "heading");
  for (guint i = 0; i < items->len; i++)
    {
      g_autofree char *label = dup_attribute (items->pdata[i], G_MENU_ATTRIBUTE_LABEL);
      g_autofree char *accel = dup_attribute (items->pdata[i], "accel");
      guint key;
      GdkModifierType modifiers;

      gtk_accelerator_parse (accel, &key, &modifiers);

      g_autofree char *keys = gtk_accelerator_get_label (key, modifiers);
      add_line (table, label, keys, NULL);
    }
}

GtkWidget *
mw_shortcuts_make_table (GMenuModel *menu_bar)
{
  GtkWidget *table = gtk_box_new (GTK_ORIENTATION_VERTICAL, 4);

  add_line (table, _ ("In the maze"), NULL, "heading");
  add_line (table, _ ("Move the cursor"), _ ("Arrows"), NULL);
  add_line (table, _ ("Move it ten cells"), _ ("Ctrl+Arrows"), NULL);
  add_line (table, _ ("Drag an end, or draw while editing"), _ ("Shift+Arrows"), NULL);
  add_line (table, _ ("Click the cell under the cursor"), _ ("Enter"), NULL);
  add_line (table, _ ("Hide the cursor"), _ ("Escape"), NULL);
  for (int i = 0; i < g_menu_model_get_n_items (menu_bar); i++)
    {
      g_autoptr (GMenuItem) heading = g_menu_item_new_from_model (menu_bar, i);

      add_menu (table, heading);
    }
  return table;
}
