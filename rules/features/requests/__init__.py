"""The queue of requests to the GM. A game supplies its topics, and the actions that decide them."""
