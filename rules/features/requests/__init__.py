"""One queue of requests to the GM. Other features bring the topics, and the actions that decide them."""
