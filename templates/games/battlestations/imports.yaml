imports: {}
