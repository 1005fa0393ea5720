farlands-option-sides = Союзники в любом порядке
farlands-option-sides-about = Союзники, стоящие в очереди подряд, ходят в любом порядке.
farlands-option-sides-why = В книге ходят строго по инициативе; в любом порядке быстрее играть по переписке.
