#include "screens/paging.h"

#include "screens/menu.h"

bool paging_move(int *selected, int count, int page_rows, const InputEvent *event)
{
    const int pages = event_is_key(event, K_PAGE_DOWN, 0) - event_is_key(event, K_PAGE_UP, 0);
    const int ends = event_is_key(event, K_END, 0) - event_is_key(event, K_HOME, 0);
    if (!pages && !ends)
        return menu_move(selected, count, menu_key(event));
    *selected = clamp_int(*selected + pages * page_rows + ends * count, 0, count - 1);
    return true;
}
