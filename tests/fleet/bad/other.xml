<Boats/>
