"""Who a caller is: tokens, codes and app keys."""
