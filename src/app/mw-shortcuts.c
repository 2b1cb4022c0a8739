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
  g_return_val_if_fail (menu_bar != NULL, NULL);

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

static AdwPreferencesGroup *
add_group (AdwPreferencesPage *page, const char *title)
{
  AdwPreferencesGroup *group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", title, NULL);

  adw_preferences_page_add (page, group);
  return group;
}

static void
add_line (AdwPreferencesGroup *group, const char *label, GtkWidget *keys)
{
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", label, "use-underline", TRUE, NULL);

  gtk_widget_set_valign (keys, GTK_ALIGN_CENTER);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), keys);
  adw_preferences_group_add (group, row);
}

static void
add_menu (AdwPreferencesPage *page, GMenuItem *heading)
{
  g_autofree char *label = dup_attribute (heading, G_MENU_ATTRIBUTE_LABEL);
  g_autoptr (GString) title = g_string_new (label);
  g_autoptr (GMenuModel) menu = g_menu_item_get_link (heading, G_MENU_LINK_SUBMENU);
  g_autoptr (GPtrArray) items = list_items (menu);

  g_string_replace (title, "_", "", 0);

  AdwPreferencesGroup *group = add_group (page, title->str);
  for (guint i = 0; i < items->len; i++)
    {
      g_autofree char *name = dup_attribute (items->pdata[i], G_MENU_ATTRIBUTE_LABEL);
      g_autofree char *accel = dup_attribute (items->pdata[i], "accel");

      add_line (group, name, gtk_shortcut_label_new (accel));
    }
}

GtkWidget *
mw_shortcuts_make_page (GMenuModel *menu_bar)
{
  g_return_val_if_fail (G_IS_MENU_MODEL (menu_bar), NULL);

  AdwPreferencesPage *page = ADW_PREFERENCES_PAGE (adw_preferences_page_new ());
  AdwPreferencesGroup *group = add_group (page, _ ("In the maze"));

  add_line (group, _ ("Move the cursor"), mw_label_new (_ ("Arrows"), "secondary"));
  add_line (group, _ ("Move it ten cells"), mw_label_new (_ ("Ctrl+Arrows"), "secondary"));
  add_line (group, _ ("Drag an end, or draw while editing"), mw_label_new (_ ("Shift+Arrows"), "secondary"));
  add_line (group, _ ("Click the cell under the cursor"), gtk_shortcut_label_new ("Return"));
  add_line (group, _ ("Hide the cursor"), gtk_shortcut_label_new ("Escape"));
  add_line (group, _ ("Move, while walking"), mw_label_new (_ ("Arrows"), "secondary"));
  add_line (group, _ ("Move at a slant, while walking"), mw_label_new (_ ("Shift+Arrows"), "secondary"));
  add_line (group, _ ("Step, while presenting"), gtk_shortcut_label_new ("Page_Up Page_Down"));
  for (int i = 0; i < g_menu_model_get_n_items (menu_bar); i++)
    {
      g_autoptr (GMenuItem) heading = g_menu_item_new_from_model (menu_bar, i);

      add_menu (page, heading);
    }
  return GTK_WIDGET (page);
}
