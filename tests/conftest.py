import logging


class Fail(logging.Handler):
    def emit(self, record):
        raise AssertionError(record.getMessage())


# In play, a message that cannot be worded is logged and shown as its code. In a test it is a failure.
logging.getLogger("content.wording").addHandler(Fail())
